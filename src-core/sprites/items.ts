import { darker } from './colors'
import { box, circle, flat, limb, line, placed, shadow, solid } from './figure'
import { emblemShapes } from './keys'
import { shortNumber } from './label'
import { solidMark, type Art, type Sprites } from './sprite'

const GLASS = '#dff1f7'
const CORK = '#b98552'
const GOLD = '#f6c73c'

const ITEMS: Sprites = {
  chest: {
    label: 'Chest',
    words: 'box crate treasure',
    draw: () => [
      shadow(12),
      solid('M5 27.5V14c0-3.5 2-5.5 5-5.5h12c3 0 5 2 5 5.5v13.5z', '#b0703a'),
      flat(box(5.6, 17, 20.8, 9.9), '#8a5229'),
      line('M9.5 10v16M22.5 10v16', GOLD, 2),
      line('M5 17h22'),
      solid(box(13.7, 14.5, 4.6, 6), GOLD, 1.1),
      line('M16 17v1.5'),
    ],
  },
  key: {
    label: 'Key',
    showsKey: true,
    draw: ({ key }) => [
      shadow(7),
      solid('M13.8 15h4.4v5.5H23v3h-4.8v1.7H23v3.3h-9.2z', key.color),
      line('M15.2 19.5V27', darker(key.color, 0.2), 1),
      ...placed(emblemShapes(key), 16, 10.3, 1.03),
      ...(key.emblem.length > 1
        ? [solid(circle(16, 10.8, 1.9), darker(key.color, 0.65), 0.8)]
        : []),
    ],
  },
  potion: {
    label: 'Potion',
    draw: () => [
      shadow(8),
      solid(box(13.7, 4.5, 4.6, 4), CORK, 1.1),
      solid('M13 8.5h6v4.6a8 8 0 1 1-6 0z', GLASS),
      flat('M9.2 18h13.6a7.3 7.3 0 1 1-13.6 0z', '#ef3f55'),
      line('M11.5 21c.2 1.7 1 3 2.5 3.8', '#ffc2c8', 1.4),
      ...limb('M12.8 8.7h6.4', GLASS, 0.8),
    ],
  },
  elixir: {
    label: 'Elixir',
    draw: () => [
      shadow(11),
      solid(box(13.7, 2, 4.6, 4), GOLD, 1.1),
      solid('M13 6h6v6l7.3 12.5c1 2-.3 4-2.5 4H8.2c-2.2 0-3.5-2-2.5-4L13 12z', GLASS),
      flat('M11.7 15.5h8.6l5.4 9.3c.7 1.5-.2 3-1.9 3H8.2c-1.7 0-2.6-1.5-1.9-3z', '#3f83f0'),
      line('M16 19.5v5.5M13.2 22.25h5.6', '#ffffff', 1.8),
      ...limb('M12.8 6.2h6.4', GLASS, 0.8),
    ],
  },
  heart: {
    label: 'Heart',
    draw: () => [
      shadow(6),
      solid('M16 25.5C-1 15 8 1.5 16 10 24 1.5 33 15 16 25.5z', '#ef3f55'),
      line('M9.3 13c0-1.7 1-2.8 2.5-2.8', '#ffd3d7', 1.6),
    ],
  },
  sword: {
    label: 'Sword',
    draw: () => [
      shadow(9),
      ...placed(
        [
          ...limb('M0 6v6', '#8a5229', 2),
          solid('M-2.7 5v-17L0-16l2.7 4V5z', '#eef2f8'),
          flat('M0-14.7l2 3V4.5H0z', '#aab6cc'),
          ...limb('M-5 5.5H5', GOLD, 1.8),
          solid(circle(0, 13, 1.9), GOLD, 1.1),
        ],
        16,
        15.5,
        1,
        45,
      ),
    ],
  },
  shield: {
    label: 'Shield',
    draw: () => [
      shadow(7),
      solid(
        'M16 3.5c3 2 6 2.8 10 2.8V15c0 6-4.5 10.5-10 13C10.5 25.5 6 21 6 15V6.3c4 0 7-.8 10-2.8z',
        '#d5dce9',
      ),
      flat(
        'M16 6.5c2.3 1.2 4.7 1.9 7.5 2.1V15c0 4.5-3.2 8-7.5 10.2C11.7 23 8.5 19.5 8.5 15V8.6c2.8-.2 5.2-.9 7.5-2.1z',
        '#2f68cf',
      ),
      flat('M14.6 9.5h2.8v3.6H21v2.8h-3.6V22h-2.8v-6.1H11v-2.8h3.6z', GOLD),
    ],
  },
  gem: {
    label: 'Gem',
    words: 'jewel crystal',
    draw: () => [
      shadow(6),
      solid('M10.5 8h11l5 6.5L16 26.5l-10.5-12z', '#2fd0b0'),
      flat('M10.8 8.7h10.4l-1.7 5.8h-7z', '#a5f7e4'),
      flat('M19.5 14.5h6.1L16 25.5z', '#179a8c'),
      flat('M12.5 14.5h7L16 25.5z', '#5ce6c8'),
    ],
  },
}

export interface Gifts {
  key: string
  health: number
  attack: number
  defense: number
}

/** The id of the item that stands for these, or ''. */
export const giftSprite = ({ key, health, attack, defense }: Gifts): string =>
  key ? 'key' : attack > 0 ? 'sword' : defense > 0 ? 'shield' : health > 0 ? 'potion' : ''

export const ITEM_ART: Art<Gifts> = {
  sprites: ITEMS,
  usual: (gifts, named) => (!gifts.key && named !== 'key' && named) || giftSprite(gifts),
  label({ key, health, attack, defense }) {
    const gain = !key && (attack || defense || health)
    return gain ? { text: `+${shortNumber(gain)}`, tone: 'gain' } : undefined
  },
  mark: solidMark('M16 1l12 15-12 15L4 16z'),
  color: '#e26bd0',
  height: 4,
}

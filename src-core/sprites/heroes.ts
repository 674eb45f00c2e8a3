import { darker, lighter } from './colors'
import {
  both,
  circle,
  ellipse,
  flat,
  limb,
  line,
  OUTLINE,
  shadow,
  solid,
  type Shape,
} from './figure'
import { solidMark, type Art, type Sprites } from './sprite'

export const SKIN = '#f7cfa6'
export const WOOD = '#9a6538'
const STEEL = '#e6eaf2'

export const body = (tint: string): Shape[] => [
  shadow(9),
  ...both(solid('M11.5 24h3.7v5h-4.7z', '#5b4636')),
  solid('M9.5 25.5c0-6 2-9.5 6.5-9.5s6.5 3.5 6.5 9.5z', tint),
  line('M10.8 23h10.4', darker(tint, 0.5), 1.5),
]

export const eyes = (y: number): Shape[] => both(flat(ellipse(13.5, y, 1, 1.4), OUTLINE))

const HEROES: Sprites = {
  knight: {
    label: 'Knight',
    draw: ({ tint }) => [
      ...body(tint),
      solid('M4.5 20V9.5L6 6.5l1.5 3V20z', STEEL, 1),
      ...limb('M3.5 20.5h5M6 21v3', '#f6c73c', 1),
      solid('M14.5 6c0-5 6-6 9.5-2.5-2.5.3-3.5 1.5-4 4z', tint),
      solid('M9.5 11.5a6.5 6.5 0 0 1 13 0v4.5L16 18.5 9.5 16z', STEEL),
      flat('M19.5 7a6 6 0 0 1 2.3 4.5v4l-2.3 1z', '#b9c2d4'),
      line('M12.3 12h7.4M16 12v3.7', OUTLINE, 2.1),
      solid('M20 17.5h8.5V22c0 2.5-2 4.3-4.2 5.2C22 26.3 20 24.5 20 22z', lighter(tint, 0.15)),
      line('M24.25 19.3v5.5M22 21.3h4.5', '#ffffff', 1.3),
    ],
  },
  ranger: {
    label: 'Ranger',
    words: 'archer hunter elf scout',
    draw: ({ tint }) => [
      ...body(tint),
      line('M25 9.5V27', '#f3e7cf', 0.8),
      ...limb('M25 9c6 4 6 14 0 18.5', WOOD, 1.3),
      ...limb('M21 20l7-1.5', SKIN, 1.6),
      solid('M8.7 17V11h14.6v6z', '#c9632a'),
      solid(ellipse(16, 12.5, 5.7, 5.5), SKIN),
      ...eyes(13),
      solid('M11 7C7 6.5 5.5 4 5 1.5 8.5 2 11.5 3.5 13 6z', '#ffffff', 1),
      solid('M6.5 10.5L15 2.5c4 0 6.5 2.5 7.5 6l3 1.5z', tint),
    ],
  },
  wizard: {
    label: 'Wizard',
    words: 'mage sage witch',
    draw: ({ tint }) => [
      shadow(10),
      ...limb('M5 28V11', WOOD, 1.2),
      solid('M5 4.5l2.8 4L5 12.5l-2.8-4z', '#ffe45e', 1),
      solid('M8.5 28.5l2-6L5.5 22v-3.5L12 16h8c3 3 4 7 4.5 12.5z', tint),
      solid(ellipse(16, 13.5, 5.5, 5), SKIN),
      solid('M10.5 15c3 1.7 8 1.7 11 0 0 5-3 7.5-5.5 9.5-2.5-2-5.5-4.5-5.5-9.5z', '#ffffff', 1.1),
      ...eyes(13.4),
      solid('M8 11.3l3.5-2.3C13 4 16.5.8 22 1.7 19.5 3.5 19.7 6 20.7 9l4.3 2.3z', tint),
      line('M12.3 8.7h7.6', '#ffe45e', 1.3),
    ],
  },
  rogue: {
    label: 'Rogue',
    words: 'thief ninja assassin burglar',
    draw: ({ tint }) => [
      ...body(darker(tint, 0.25)),
      ...both(
        solid('M4.5 21.5C3 19 2.8 16.5 3.5 14c2 1.5 3.2 4 3.5 6.5z', STEEL, 1),
        ...limb('M11 19.5l-4.5 3', darker(tint, 0.25), 1.8),
      ),
      solid(
        'M8.5 12.5C8.5 7 12 3.5 16 2.5c4 1 7.5 4.5 7.5 10 0 4-3.5 6.5-7.5 6.5s-7.5-2.5-7.5-6.5z',
        tint,
      ),
      solid('M11 12.5c0-3 2.5-5 5-5s5 2 5 5c0 2.8-2.5 4.5-5 4.5s-5-1.7-5-4.5z', SKIN, 1),
      flat('M11 13.7h10c-.7 2.3-3 3.4-5 3.4s-4.3-1.1-5-3.4z', '#343a4f'),
      ...eyes(11.6),
    ],
  },
  viking: {
    label: 'Viking',
    words: 'barbarian dwarf warrior berserker',
    draw: ({ tint }) => [
      ...body(tint),
      ...limb('M26 27V13', WOOD, 1.2),
      solid('M25.5 14.5c2 0 3-1 4-2.5 2 3 2 6.5 0 9.5-1-1.8-2-3-4-3z', STEEL, 1.1),
      ...limb('M21 20l4.5 3M11 20l-3.5 3', SKIN, 1.9),
      solid(ellipse(16, 12.5, 6, 5.5), SKIN),
      solid('M10 13.5c3 2 9 2 12 0 .5 5-3 7.5-6 8.5-3-1-6.5-3.5-6-8.5z', '#e8802a', 1.1),
      ...eyes(12.4),
      ...both(solid('M11 9.5C6.5 9.5 5 6 6 2.5 7.5 5 9.5 5.5 12.5 6z', '#f3e7cf', 1.1)),
      solid('M9.7 10.3a6.3 6.3 0 0 1 12.6 0z', '#b9c2d4'),
      flat(circle(16, 7.5, 1.5), tint),
    ],
  },
}

export const HERO_ART: Art = {
  sprites: HEROES,
  mark: solidMark(circle(16, 16, 14)),
  color: '#3d8bf2',
  height: 7,
}

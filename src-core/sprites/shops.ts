import { darker, lighter } from './colors'
import { box, circle, flat, line, roundBox, shadow, solid, transformed, type Shape } from './figure'
import { WOOD } from './heroes'
import { giftSprite, ITEM_ART, type Gifts } from './items'
import { shortNumber } from './label'
import { MATERIALS } from './materials'
import { solidMark, type Art, type Dress, type Sprites } from './sprite'

/** Small, with its middle at (16, `y`). */
const wareOf = (dress: Dress, y: number, scale: number): Shape[] =>
  transformed(ITEM_ART.sprites[dress.ware || 'chest'].draw(dress), [
    scale,
    0,
    0,
    scale,
    16 - 16 * scale,
    y - 16 * scale,
  ])

const SHOPS: Sprites = {
  shop: {
    label: 'Stall',
    showsKey: true,
    draw(dress) {
      const cloth = dress.isOn ? '#8b93a5' : '#de4a55'
      const shutter = [
        solid(box(4, 7, 24, 18), '#b9834a', 1),
        line('M4.5 13.5h23M4.5 17.5h23M4.5 21.5h23', '#7a4f22', 1),
      ]
      return [
        shadow(15),
        solid(box(3, 6, 26, 22), WOOD),
        flat(box(5.5, 7, 21, 18), '#fbeccb'),
        solid(roundBox(1.5, 24.5, 29, 5.5, 1), '#c98f4a'),
        line('M3 26h26', '#f0cf98', 1),
        ...(dress.isOn ? shutter : wareOf(dress, 17.6, 0.62)),
        ...[0, 1, 2, 3, 4].map((stripe) => {
          const [top, hem] = [3.5 + 5 * stripe, 1 + 6 * stripe]
          const path = `M${top} 1.2h5L${hem + 6} 6.5a3 2.6 0 0 1-6 0z`
          return solid(path, stripe % 2 ? '#fff8e6' : cloth, 1)
        }),
      ]
    },
  },
  altar: {
    label: 'Altar',
    words: 'shrine temple',
    showsKey: true,
    draw(dress) {
      const { stone } = MATERIALS[dress.theme]
      return [
        shadow(14),
        ...(dress.isOn ? [] : [flat(circle(16, 11, 11), '#ffe45e66')]),
        solid('M4 29.5v-3l3-1V22h18v3.5l3 1v3z', darker(stone, 0.15)),
        solid(roundBox(3, 19, 26, 4, 1), lighter(stone, 0.4)),
        solid('M12 19h8v7l-4 2-4-2z', dress.isOn ? '#69718a' : '#8a4fe8', 1),
        ...(dress.isOn ? [] : wareOf(dress, 10, 0.66)),
      ]
    },
  },
}

export const SHOP_ART: Art<Gifts & { prices: readonly number[] }> = {
  sprites: SHOPS,
  pose: (shop, { state }) => ({ ware: giftSprite(shop), isOn: state >= shop.prices.length }),
  label: ({ prices }, sales) =>
    sales < prices.length ? { text: shortNumber(prices[sales]), tone: 'price' } : undefined,
  mark: solidMark('M16 1l15 13h-4v17H5V14H1z'),
  color: '#17a9b8',
  height: 5,
}

// What is drawn on a level without being a thing of it.
import { circle, flat, line, shadow, solid, type Shape } from './figure'
import type { Sprites } from './sprite'

const coin = (x: number, y: number, radius: number): Shape[] => [
  { path: circle(x, y, radius), fill: '#f6c73c', stroke: '#7a4f06', width: 1.1 },
  line(circle(x, y, radius * 0.56), '#cf9516', 1),
  flat(circle(x - radius * 0.36, y - radius * 0.4, radius * 0.2), '#fff6cf'),
]

export const TOKENS: Sprites = {
  coin: { label: 'Coin', draw: () => coin(16, 16, 5.5) },
  coins: { label: 'Coins', draw: () => [...coin(19.5, 14, 5.5), ...coin(13, 18, 5.5)] },
  hoard: {
    label: 'Hoard',
    draw: () => [...coin(16, 11.5, 5.5), ...coin(21, 19, 5.5), ...coin(11, 19, 5.5)],
  },
  cornerCoin: { label: 'Coin', draw: () => coin(26, 6, 4.5) },
  grave: {
    label: 'Grave',
    draw: ({ tint }) => [
      shadow(),
      solid('M9 28V13a7 7 0 0 1 14 0v15z', '#b9bfcc'),
      line('M16 11v11M12.5 15h7', tint, 2.6),
    ],
  },
}

import { box, line, solid } from './figure'
import { solidMark, type Art } from './sprite'

export const BLOCK_ART: Art = {
  sprites: {
    crate: {
      label: 'Crate',
      draw: () => [
        solid(box(3, 3, 26, 26), '#c98f4a'),
        line(box(7, 7, 18, 18) + 'M7 7l18 18M25 7L7 25', '#7a4f22', 1.6),
      ],
    },
  },
  mark: solidMark(box(5, 5, 22, 22)),
  color: '#c98f4a',
  height: 5,
}

import { box, circle, limb, line, solid } from './figure'
import { solidMark, type Art } from './sprite'

export const PLATE_ART: Art = {
  sprites: {
    plate: {
      label: 'Plate',
      draw: () => [solid(box(5, 5, 22, 22), '#69718a'), solid(box(8, 8, 16, 16), '#c7a75c', 1)],
    },
  },
  mark: (color) => [line(box(7, 7, 18, 18), color, 6)],
  color: '#c7a75c',
  height: 0,
}

export const LEVER_ART: Art = {
  sprites: {
    lever: {
      label: 'Lever',
      draw: () => [
        ...limb('M16 23L9 8', '#c9ced9', 2.4),
        solid(circle(9, 7, 3.6), '#de4a55'),
        solid('M5 29c0-11 22-11 22 0z', '#69718a'),
      ],
    },
  },
  mark: solidMark('M2 30v-9h9L3 6l7-4 10 19h10v9z'),
  color: '#d9822b',
  height: 5,
}

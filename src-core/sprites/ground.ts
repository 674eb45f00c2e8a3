import { box, circle, flat, line, placed } from './figure'
import { solidMark, type Art } from './sprite'

export const PIT_ART: Art = {
  sprites: {
    chasm: {
      label: 'Chasm',
      draw: () => [flat(box(0, 0, 32, 32), '#15131c'), flat(box(0, 0, 32, 6), '#523d36')],
    },
  },
  mark: (color) => [flat(circle(16, 16, 14), color)],
  color: '#3a3340',
  height: 0,
}

export const ICE_ART: Art = {
  sprites: {
    ice: {
      label: 'Ice',
      draw: () => [
        flat(box(0, 0, 32, 32), '#b5e2f5'),
        line('M6 14l8-8M10 17l4-4M19 26l7-7', '#ffffff', 1.6),
      ],
    },
  },
  mark: (color) => [flat(box(0, 0, 32, 32), color), line('M8 24L24 8', '#ffffff', 4)],
  color: '#9fd8f0',
  height: 0,
}

const chevrons = (label: string, degrees: number) => ({
  label,
  draw: () => placed([line('M-8-8l7 8-7 8M1-8l7 8-7 8', '#5f8f6f', 3)], 16, 16, 1, degrees),
})

export const ARROW_ART: Art = {
  sprites: {
    'arrow-d': chevrons('Right', 0),
    'arrow-s': chevrons('Down', 90),
    'arrow-a': chevrons('Left', 180),
    'arrow-w': chevrons('Up', 270),
  },
  mark: solidMark('M16 6l10 10-10 10L6 16z'),
  color: '#5f8f6f',
  height: 0,
}

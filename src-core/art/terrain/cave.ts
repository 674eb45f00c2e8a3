import { box, circle, ellipse, flat, line, placed, solid, type Shape } from '../../sprites/figure'
import { areaOutline, DOWN, LEFT, RIGHT } from '../../sprites/outline'
import type { ThemeArt } from './theme'

const [TOP, RIM, FACE, EDGE, DIRT] = ['#40303a', '#93705f', '#6a4b47', '#241a23', '#bd9d78']
const FACE_HEIGHT = 12

const pebble = (x: number, y: number, size: number): Shape[] => [
  flat(ellipse(x, y + size * 0.35, size * 1.1, size * 0.7), '#96785a'),
  flat(ellipse(x, y, size, size * 0.7), '#d2b994'),
]

const GROUND: Shape[][] = [
  [flat(circle(8, 9, 0.7) + circle(23, 22, 0.8), '#a98a67')],
  [flat(ellipse(17, 18, 9, 5), '#b79772'), flat(circle(25, 6, 0.7), '#a98a67')],
  [line('M6 22q3-1.5 6 0M19 9q2.5-1.2 5 0', '#ad8d69', 1)],
  [...pebble(8, 24, 1.8), ...pebble(12.5, 26.5, 1.1), ...pebble(24, 8, 1.2)],
  [line('M5 8l5 3 1 5 5 2M10 11l4-2', '#9f805e', 0.9), ...pebble(25, 25, 1.5)],
  [
    line('M25 27v-3M21 28v-2', '#e9dcc0', 1.3),
    flat('M22 24.5a3 2.8 0 0 1 6 0zM19.2 26.3a1.8 1.8 0 0 1 3.6 0z', '#5fa8a0'),
  ],
]

const BUMPS = [
  [1.8, 0, 1.2],
  [0, 2, 0.4],
  [1, -0.2, 2.2],
]

const CRYSTAL: Shape[] = [
  flat(circle(0, -3, 6.5), '#6fe8ff24'),
  solid('M-1 1l-4-3-.5-3.5L-2-4zM1 1l4-2.5 1-3.5-3.5 1z', '#3fb4d9', 0.7),
  solid('M-1.8 1.5L-2.2-6 0-9l2.2 3-.4 7.5z', '#8cf0ff', 0.7),
]

export const CAVE: ThemeArt = {
  colors: { wall: '#4d3a40', floor: DIRT },
  floor: (variant) => [flat(box(0, 0, 32, 32), DIRT), ...GROUND[variant]],
  wall(open, variant) {
    const bumps = BUMPS[variant % BUMPS.length]
    const outline = (inset: number, bottom: number, radius: number) =>
      areaOutline(open, { inset, bottom, radius, bumps })
    const hasFace = (open & DOWN) !== 0
    const cracks = [
      'M10 19l1 5-1 4M16.5 19l-1 4M22 19l1 4-1.5 5',
      'M11 19l-1 6M17 19l1 5-1 4M23 19v4',
    ][variant % 2]
    const ends = (open & LEFT ? '' : 'M3.5 20l1 7') + (open & RIGHT ? '' : 'M28.5 20l-.5 5')
    return [
      { path: outline(0.8, 0.8, 7), fill: FACE, stroke: EDGE },
      ...(hasFace ? [line(cracks + ends, '#4d3539', 1.1)] : []),
      { path: outline(0.8, FACE_HEIGHT, 8), fill: RIM, stroke: EDGE, width: 1.1 },
      flat(outline(4.2, FACE_HEIGHT + 3, 6), TOP),
      line(variant % 2 ? 'M11 11l3-2 4 1' : 'M16 12l3-2.5 3 1.5', '#54404a', 1.2),
      ...(hasFace
        ? []
        : [line(variant % 3 ? 'M10 23l3-2 3 1' : 'M17 24l2-2.5 4 1', '#54404a', 1.2)]),
      ...(variant >= 4 && hasFace ? placed(CRYSTAL, 16, 28.5, 0.9) : []),
    ]
  },
}

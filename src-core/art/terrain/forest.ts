import { darker, lighter } from '../../sprites/colors'
import { box, circle, ellipse, flat, line, type Shape } from '../../sprites/figure'
import { areaOutline, DOWN, LEFT, RIGHT, UP } from '../../sprites/outline'
import type { ThemeArt } from './theme'

const [GRASS, THICKET, EDGE] = ['#a3cc74', '#1f4d3a', '#143326']

const tuft = (x: number, y: number) =>
  line(`M${x - 1.2} ${y}l-1-2.4M${x} ${y}v-3.2M${x + 1.2} ${y}l1-2.4`, '#84b45d', 0.9)

const flower = (x: number, y: number, color: string): Shape[] => [
  flat(
    circle(x - 1.1, y, 1) + circle(x + 1.1, y, 1) + circle(x, y - 1.1, 1) + circle(x, y + 1.1, 1),
    color,
  ),
  flat(circle(x, y, 0.7), '#e9b52a'),
]

const GROUND: Shape[][] = [
  [flat(circle(9, 10, 0.7) + circle(22, 23, 0.7), '#b7db8a')],
  [flat(ellipse(15, 17, 10, 6), '#9dc76e')],
  [tuft(9, 24), flat(circle(23, 8, 0.7), '#b7db8a')],
  [tuft(23, 11), tuft(12, 27)],
  [...flower(7, 8, '#ffffff'), ...flower(25, 25, '#ffffff'), tuft(10, 26)],
  [...flower(24, 7, '#f7b3d2'), ...flower(6, 24, '#f7b3d2'), tuft(26, 27)],
]

const TRUNK: Shape[] = [
  flat(ellipse(16, 29, 10, 2.6), '#14332659'),
  { path: 'M13 22h6v5l2 3.3H11l2-3.3z', fill: '#7d5433', stroke: EDGE, width: 1 },
]

const oak = (leaves: string): Shape[] => [
  {
    path: 'M8 7C9 0 23 0 24 7c6 0 8.5 8 4.5 11.5 0 6-6 8-9 6-2 1.5-5 1.5-7 0-3 2-9 0-9-6C-.5 15 2 7 8 7z',
    fill: darker(leaves, 0.25),
    stroke: EDGE,
    width: 1.1,
  },
  flat(
    'M8.5 7.7C9.5 1 22.5 1 23.5 7.7c5 .5 6 7.5 1 9-1 4-6 4.5-8.5 2.5-3 2.5-8 1.5-9-2-6-1-5-9 1.5-9.5z',
    leaves,
  ),
  line(
    'M11.5 7.5c1-2 3-2.7 5-2.5M6 12.5c.3-1.3 1.2-2 2.5-2.2M17 12c1-1.2 2.7-1.4 4-.6',
    lighter(leaves, 0.3),
    1.4,
  ),
]

const pine = (needles: string): Shape[] => [
  {
    path: 'M16 .8L24 10l-2.5.5 6 7-3 .5 6 7c-9 2.5-20 2.5-29 0l6-7-3-.5 6-7L8 10z',
    fill: needles,
    stroke: EDGE,
    width: 1.1,
  },
  flat('M16 1.7L23 9.7l-2.5.5 6 7-3 .5 6 7c-4 1-8 1.5-12 1.6z', darker(needles, 0.25)),
  line('M11 10.7q5 1.5 10 0M8 18.2q8 2 16 0', darker(needles, 0.5), 0.9),
]

const TREES = [
  oak('#3f9b4f'),
  oak('#4aa552'),
  pine('#2f8a5b'),
  oak('#378f52'),
  pine('#39965d'),
  [
    ...oak('#55a84c'),
    flat(circle(10, 15, 1.2) + circle(21, 8, 1.2) + circle(22.5, 16.5, 1.2), '#f0584f'),
  ],
]

export const FOREST: ThemeArt = {
  colors: { wall: '#2c6e45', floor: GRASS },
  floor: (variant) => [flat(box(0, 0, 32, 32), GRASS), ...GROUND[variant]],
  wall(open, variant) {
    const thicket = [
      flat(areaOutline(open, { inset: 1, bottom: 0.5, radius: 9, bumps: [1, 0, 1.4] }), '#7fb262'),
      flat(areaOutline(open, { inset: 5, bottom: 6, radius: 8, bumps: [0, 1.5, -1] }), THICKET),
    ]
    const standsAlone = open === (UP | RIGHT | DOWN | LEFT)
    return [...(standsAlone ? [] : thicket), ...TRUNK, ...TREES[variant]]
  },
}

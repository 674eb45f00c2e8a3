import { box, circle, flat, line, solid, type Shape } from '../../sprites/figure'
import { areaOutline, DOWN, LEFT, RIGHT, UP } from '../../sprites/outline'
import type { ThemeArt } from './theme'

const [TOP, RIM, FACE, JOINT, EDGE] = ['#3d4460', '#8f9abb', '#66708f', '#454d69', '#20243a']
const FACE_HEIGHT = 13

const SLABS = ['#c9bda4', '#c5b89f', '#ccc1a9', '#c3b79f', '#c7bba2', '#c4b9a0']
const WEAR: Shape[][] = [
  [],
  [],
  [line('M7 23h3M22 9h2', '#b7aa90', 1)],
  [line('M16 1v15M1 16h31M11 16v16', '#b4a78d', 0.8)],
  [line('M31 8l-6 3-1 5-4 2M25 11l-4-2', '#a99c82', 0.8)],
  [flat('M1 31v-7c3-1 4 1 4 3 3-1 5 1 5 4z', '#a9b283'), flat(circle(12.5, 28, 1), '#a9b283')],
]

const TORCH: Shape[] = [
  flat(circle(16, 23, 7), '#ffc45e33'),
  solid('M14.5 25h3l-.8 5h-1.4z', '#6b4528', 0.8),
  flat('M16 25.5c-4.5 0-3.5-5 .3-9 .2 3 4.7 9-.3 9z', '#ff8f2e'),
  flat('M16 25.3c-2.2 0-1.8-2.8.1-4.6 1 1.7 2.2 4.6-.1 4.6z', '#ffeb99'),
]
const BANNER: Shape[] = [
  solid('M11.5 19.5h9V31L16 28.3 11.5 31z', '#b8323c', 0.8),
  flat('M16 21.3l2 2.5-2 2.5-2-2.5z', '#f6c73c'),
]
const BRICKS: Shape[] = [
  flat(box(1, 23.7, 10, 3.4) + box(17, 19.5, 10, 3.3), '#717c9c'),
  line(
    'M0 23.3h32M0 27.5h32M5.5 19v4M16.5 19v4M27.5 19v4M.3 23.5v4M11 23.5v4M22 23.5v4M5.5 27.5v4M16.5 27.5v4M27.5 27.5v4',
    JOINT,
    0.8,
  ),
  flat(box(0, 19, 32, 2), '#20243a40'),
]

/** Stones that show in the top of a thick wall. */
const BLOCKS = [
  box(7, 6, 9, 5) + box(12, 12, 9, 5),
  box(16, 20, 9, 5),
  box(6.5, 15, 9, 5) + box(16.5, 15, 9, 5) + box(11, 21, 9, 5),
  box(15, 7, 9, 5),
  box(8, 20, 9, 5),
  box(11, 4, 9, 5) + box(16, 10, 9, 5),
]

/** The joints between the stones of the rim, on each open side. */
const RIM_JOINTS = [
  [UP, 'M8 1v3.6M24 1v3.6'],
  [DOWN, 'M8 14.6v3.6M24 14.6v3.6'],
  [LEFT, 'M1 10h3.6'],
  [RIGHT, 'M27.4 10H31'],
] as const

export const CASTLE: ThemeArt = {
  colors: { wall: '#4a5270', floor: SLABS[0] },
  floor: (variant) => [
    flat(box(0, 0, 32, 32), '#b0a389'),
    flat(box(1, 1, 31, 31), SLABS[variant]),
    flat('M1 1h31v1H2v30H1z', '#ffffff24'),
    ...WEAR[variant],
  ],
  wall(open, variant) {
    const outline = (inset: number, bottom: number) =>
      areaOutline(open, { inset, bottom, radius: 2 })
    const hasFace = (open & DOWN) !== 0
    const hanging = variant === 3 ? TORCH : variant === 5 ? BANNER : []
    return [
      flat(outline(0.5, 0.5), FACE),
      ...(hasFace ? BRICKS : []),
      line(outline(0.5, 0.5), EDGE, 1.2),
      { path: outline(0.5, FACE_HEIGHT), fill: RIM, stroke: EDGE, width: 1.2 },
      ...RIM_JOINTS.filter(([side]) => open & side).map(([, joints]) => line(joints, FACE, 0.8)),
      { path: outline(5, FACE_HEIGHT + 4.5), fill: TOP, stroke: '#2d3249', width: 1 },
      ...(open & (UP | DOWN) ? [] : [flat(BLOCKS[variant], '#444c6a')]),
      ...(hasFace ? hanging : []),
    ]
  },
}

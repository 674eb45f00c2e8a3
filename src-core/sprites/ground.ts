import { darker, lighter } from './colors'
import { box, circle, flat, line, placed, roundBox, solid, type Shape } from './figure'
import { MATERIALS } from './materials'
import { areaOutline, LEFT, UP } from './outline'
import type { Art, Dress, Sprites } from './sprite'

/** One layer of an area. None has a stroke, which would have to be cut off at the cell's edge. */
const layer = (edges: number, color: string, inset: number, top = inset, bottom = inset): Shape =>
  flat(areaOutline(edges, { inset, top, bottom, radius: 6.5 - inset, past: 0.4 }), color)

/** A hole shows its far side, down to whatever is `depth` below its rim. */
function hole({ edges, theme }: Dress, depth: number, filling: string): Shape[] {
  const { earth } = MATERIALS[theme]
  const cracks = `M9 3v${depth - 4}M17 3v${depth - 6}M24 3v${depth - 3.5}`
  return [
    layer(edges, darker(earth, 0.6), 0.6),
    layer(edges, earth, 1.9),
    layer(edges, darker(earth, 0.45), 1.9, 1.9 + depth * 0.65),
    ...(edges & UP && depth > 6 ? [line(cracks, darker(earth, 0.45), 1)] : []),
    layer(edges, filling, 1.9, 1.9 + depth),
  ]
}

const RIPPLES = [
  'M7 16q2.5 2 5 0t5 0M16 24q2.2 1.8 4.5 0t4.5 0',
  'M14 14q2.5 2 5 0t5 0M7 23q2.2 1.8 4.5 0',
  'M10 20q2.5 2 5 0t5 0',
]

const [WATER, LAVA] = ['#2f78c9', '#e8531f']

const PITS: Sprites = {
  chasm: { label: 'Chasm', draw: (dress) => hole(dress, 10, '#0c0b12') },
  water: {
    label: 'Water',
    color: WATER,
    draw: (dress) => [...hole(dress, 4.5, WATER), line(RIPPLES[dress.variant], '#8cc6f7', 1.3)],
  },
  'lava-pit': {
    label: 'Lava',
    color: LAVA,
    draw: (dress) => [
      ...hole(dress, 4.5, LAVA),
      line(RIPPLES[dress.variant], '#ffc23d', 1.8),
      flat(circle(24 - 7 * dress.variant, 10 + 8 * (dress.variant % 2), 1.3), '#fff3b8'),
    ],
  },
}

export const PIT_ART: Art<{ key: string }> = {
  sprites: PITS,
  // What can be crossed is water, unless its key speaks of fire or of flight.
  usual: ({ key }) =>
    /fire|lava|flame/i.test(key)
      ? 'lava-pit'
      : key && !/wing|feather|rope|fly/i.test(key)
        ? 'water'
        : '',
  isArea: true,
  mark: (color) =>
    color === WATER || color === LAVA
      ? [flat(box(0, 0, 32, 32), color)]
      : [flat(box(0, 0, 32, 32), '#0c0b12'), flat(circle(16, 16, 8), color)],
  color: '#3a3340',
  height: 0,
}

const ICE = '#bfe7f8'
const SEAM = '#9fd4ee'
const GLINTS = ['M8 15l7-7M12 16.5l3.5-3.5', 'M17 24l7-7M22 24l2.5-2.5', 'M9 23l3-3M19 12l4-4']

export const ICE_ART: Art = {
  sprites: {
    ice: {
      label: 'Ice',
      draw: ({ edges, variant }) => [
        layer(edges, '#4f93bf', 0.3),
        layer(edges, '#8cc7e8', 1.3),
        layer(edges, lighter(ICE, 0.75), 1.3, 1.3, 3.6),
        layer(edges, ICE, 2.8, 3, 3.6),
        // Faint seams, so that cells can still be counted.
        ...(edges & UP ? [] : [flat(box(4, 0, 24, 0.9), SEAM)]),
        ...(edges & LEFT ? [] : [flat(box(0, 4, 0.9, 24), SEAM)]),
        line(GLINTS[variant], '#ffffff', 1.5),
      ],
    },
  },
  isArea: true,
  mark: (color) => [flat(box(0, 0, 32, 32), color), line('M10 22L22 10', '#4f93bf', 4)],
  color: '#9fd8f0',
  height: 0,
}

const DEGREES: Record<string, number> = { d: 0, s: 90, a: 180, w: 270 }

/** Shapes that are drawn around (0, 0) and point right, turned to a step's letter. */
export const facingTo = (letter: string, shapes: Shape[]): Shape[] =>
  placed(shapes, 16, 16, 1, DEGREES[letter] ?? 0)

export const ARROW_ART: Art<{ direction: string }> = {
  sprites: {
    arrow: {
      label: 'Arrow',
      draw: ({ facing, theme }) =>
        facingTo(facing, [
          flat(roundBox(-14.5, -12, 29, 24, 4), `${darker(MATERIALS[theme].stone, 0.3)}66`),
          solid('M-10.5-7.5h5L1 0l-6.5 7.5h-5L-4 0z', '#d9b53f', 0.9),
          solid('M-1-7.5h5L10.5 0 4 7.5h-5L5.5 0z', '#ffe45e', 0.9),
        ]),
    },
  },
  pose: ({ direction }) => ({ facing: direction }),
  mark: (color, facing) => facingTo(facing, [line('M-6-11L7 0-6 11', color, 7)]),
  color: '#b8962a',
  height: 0,
}

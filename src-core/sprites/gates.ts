import { darker, lighter } from './colors'
import { box, ellipse, flat, limb, line, OUTLINE, placed, roundBox, solid } from './figure'
import { MATERIALS } from './materials'
import { signalBadge } from './signals'
import { solidMark, type Art, type Dress, type Sprites } from './sprite'

const IRON = '#7d869c'
const BARS = [4.5, 10.25, 16, 21.75, 27.5]

const badge = ({ signal }: Dress, y: number) =>
  signal ? placed(signalBadge(signal), 16, y, 0.92) : []

const GATES: Sprites = {
  'iron-gate': {
    label: 'Iron gate',
    words: 'iron bars portcullis',
    showsSignal: true,
    draw: (dress) => [
      flat(box(1, 3, 30, 28), '#1b1f2a4d'),
      solid(roundBox(1, 26.5, 30, 4.5, 1), MATERIALS[dress.theme].stone),
      ...BARS.flatMap((x) => [
        solid(`M${x - 1.6} 28V5L${x} 1l1.6 4v23z`, '#ccd2e0', 1.1),
        flat(box(x + 0.2, 5, 0.9, 22.4), IRON),
      ]),
      ...limb('M2.4 10h27.2M2.4 21.5h27.2', dress.signal?.color ?? IRON, 2.1),
      ...badge(dress, 15.8),
    ],
  },
  palisade: {
    label: 'Palisade',
    words: 'fence stakes wooden',
    showsSignal: true,
    draw: (dress) => [
      flat(roundBox(0.5, 25, 31, 6.5, 3), '#00000038'),
      ...[1, 8.5, 16, 23.5].flatMap((x, at) => [
        solid(`M${x} 29.5V${7 + (at % 2)}l3.75-6 3.75 6V29.5z`, '#b9834a', 1.1),
        flat(`M${x + 1} ${6.7 + (at % 2)}l2.75-4.4 2.75 4.4z`, '#f0d3a0'),
        flat(box(x + 4.8, 8.5, 2.1, 20.4), '#8f5f31'),
      ]),
      ...limb('M2 13h28M2 23h28', dress.signal?.color ?? '#e6d3a3', 1.8),
      ...badge(dress, 18),
    ],
  },
  barrier: {
    label: 'Barrier',
    words: 'magic field seal ward',
    showsSignal: true,
    draw(dress) {
      const color = dress.signal?.color ?? '#7fd6f0'
      return [
        { path: roundBox(1.5, 1.5, 29, 29, 3), fill: `${color}b3`, stroke: darker(color, 0.5) },
        line(roundBox(4, 4, 24, 24), lighter(color, 0.7), 1.2),
        line('M4 16L16 4l12 12-12 12z', lighter(color, 0.7), 1.2),
        ...badge(dress, 16),
      ]
    },
  },
}

export const GATE_ART: Art = {
  sprites: GATES,
  usual: (_, named, theme) => named || (theme === 'forest' ? 'palisade' : ''),
  isThemed: true,
  leaves: 'sinking',
  /** The sill that it has sunk into. */
  trace: ({ theme, signal }) => [
    solid(roundBox(1, 25.5, 30, 5.5, 1), signal?.color ?? MATERIALS[theme].stone, 1),
    flat(BARS.map((x) => ellipse(x, 28.2, 1.7, 1.2)).join(''), OUTLINE),
  ],
  mark: (color) => [...solidMark(box(1, 1, 30, 30))(color), line('M11 3v26M21 3v26', OUTLINE, 4)],
  color: '#8d96ab',
  height: 5,
}

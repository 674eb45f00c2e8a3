import { box, limb, line, OUTLINE, solid } from './figure'
import { solidMark, type Art } from './sprite'

export const GATE_ART: Art = {
  sprites: {
    'iron-gate': {
      label: 'Iron gate',
      draw: () => [
        ...limb('M3 11h26M3 22h26', '#69718a', 1.8),
        ...limb('M4 3v26M10 3v26M16 3v26M22 3v26M28 3v26', '#aab1c2', 2.2),
        solid(box(1, 1, 30, 4), '#565c70'),
      ],
    },
  },
  mark: (color) => [...solidMark(box(1, 1, 30, 30))(color), line('M11 3v26M21 3v26', OUTLINE, 4)],
  color: '#8d96ab',
  height: 5,
}

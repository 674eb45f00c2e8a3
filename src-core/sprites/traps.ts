import { box, ellipse, flat, line, placed, solid, type Shape } from './figure'
import { shortNumber } from './label'
import { solidMark, type Art, type Sprites } from './sprite'

const SPIKE: Shape[] = [
  flat(ellipse(0, 0, 4.2, 1.9), '#2c3040'),
  solid('M-3 0L0-9.5 3 0q-3 1.5-6 0z', '#eef2f8', 1),
  flat('M0-8L2.4-.3 0 .3z', '#9ba7bd'),
]

const TRAPS: Sprites = {
  spikes: {
    label: 'Spikes',
    draw: () => [
      solid(
        'M5 5h22a2 2 0 0 1 2 2v20a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z',
        '#8a4a4a',
        1.1,
      ),
      ...[
        [11, 13],
        [21, 13],
        [8, 25],
        [16, 23],
        [24, 25],
      ].flatMap(([x, y]) => placed(SPIKE, x, y)),
    ],
  },
  fire: {
    label: 'Fire',
    words: 'flame flames lava embers',
    draw: () => [
      solid(ellipse(16, 25, 12.5, 4.5), '#4a3236', 1.1),
      {
        path: 'M16 27.5C6 27.5 4 19 8 11.5l3 4C11 10 13 5.5 17.5 2.5c-.5 5 2 7 3.5 11l3-3.5c4 8 3 17.5-8 17.5z',
        fill: '#f5622a',
        stroke: '#8f2416',
      },
      flat(
        'M16 26.5c-6 0-7.5-4.5-6-8.5l2.7 2c0-3.5 1.3-6.5 3.8-8.5.3 3.5 2.5 5 3 8.5l2.7-2.5c1.5 5-.5 9-6.2 9z',
        '#ffb52e',
      ),
      flat('M16 26.5c-4 0-3.5-4.5.2-7.5 3 3 3.8 7.5-.2 7.5z', '#fff3b8'),
    ],
  },
  pit: {
    label: 'Pit',
    words: 'hole chasm',
    draw: () => [
      solid('M4 9l5-4 7 1 7-1.5L28.5 10l-.5 7 1 6-5.5 5-7-1-8 1L3 22.5 4 16z', '#75594a'),
      flat('M4.6 16l4.9-4.5 6.5 1 7-1.5 4.4 5 .9 6.7-5 4.6-6.8-1-7.8 1-5-5z', '#15131c'),
      line('M9.2 6v4.5M16 7v4.5M23 5.5V10', '#523d36', 1),
      flat(box(12, 20, 1.5, 1) + box(20, 22, 1.5, 1), '#3a3340'),
    ],
  },
}

export const TRAP_ART: Art<{ damage: number }> = {
  sprites: TRAPS,
  label: ({ damage }) => ({ text: shortNumber(damage), tone: 'plain' }),
  mark: solidMark('M1 30V12l7.5 10L16 12l7.5 10L31 12v18z'),
  color: '#f07f2e',
  height: 0,
}

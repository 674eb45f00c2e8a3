// The ways out of a level, and through it.
import { box, circle, ellipse, flat, limb, line, shadow, solid } from './figure'
import { solidMark, type Art, type Sprites } from './sprite'

const EXITS: Sprites = {
  arch: {
    label: 'Arch',
    draw: () => [
      solid('M3.5 29.5V14.5a12.5 12.5 0 0 1 25 0v15z', '#22a877'),
      line(
        'M4.5 22H8M24 22h3.5M4.5 14.5H8M24 14.5h3.5M8.5 5.8l2.3 3M23.5 5.8l-2.3 3',
        '#11684a',
        1,
      ),
      solid('M8 29.5V15a8 8 0 0 1 16 0v14.5z', '#fff7cf', 1),
      flat('M8.5 24.5h15V29h-15z', '#ffe07a'),
      flat('M16 12l5 6h-3v6h-4v-6h-3z', '#17855e'),
      solid('M13.8 1.5h4.4l-.7 5.5h-3z', '#7be3b8', 1),
    ],
  },
  flag: {
    label: 'Flag',
    draw: () => [
      shadow(9),
      solid('M5 28.5c0-5 11-5 11 0z', '#8b93a5'),
      solid('M11 4.5c6-3 10 3.5 17 .5v12c-7 3-11-3.5-17-.5z', '#2fc286'),
      line('M16 10.5l2.5 3 5-5', '#ffffff', 1.8),
      ...limb('M10.5 25V4', '#e6eaf2', 1.2),
      solid(circle(10.5, 3, 1.8), '#f6c73c', 1),
    ],
  },
  crown: {
    label: 'Crown',
    draw: () => [
      shadow(12),
      solid('M4 25c0-5 24-5 24 0 0 4.5-24 4.5-24 0z', '#b8323c'),
      solid('M5 9l6 5.5L16 6l5 8.5L27 9l-2.5 14.5c-5 1.5-12 1.5-17 0z', '#f6c73c'),
      line('M8.3 20.5c5 1.2 10.4 1.2 15.4 0', '#cf9516', 1.2),
      solid(circle(5, 8, 1.7) + circle(16, 5, 1.9) + circle(27, 8, 1.7), '#fff3b8', 1),
      solid(circle(16, 16.5, 2), '#2fc286', 0.9),
    ],
  },
}

const STEPS_DOWN = ['#b3b9c7', '#858c9f', '#565c70', '#313547']

const PORTALS: Sprites = {
  portal: {
    label: 'Portal',
    draw: () => [
      flat(circle(16, 16, 15), '#b98cff4d'),
      solid(ellipse(16, 16, 12, 12.5), '#8a4fe8'),
      flat(ellipse(16, 16, 9.3, 9.8), '#37197a'),
      line('M16 16c2.5-2.5 5.5 1.5 2.5 4.3S10 20.5 10.5 15 19 6.5 24.5 12', '#c9a6ff', 2),
      line('M16 16c-1.5 1.2-3 0-2-2', '#7ff0ff', 1.8),
      flat(circle(8.5, 23, 1) + circle(24.5, 22.5, 1.2) + circle(11, 6.8, 0.9), '#ffffff'),
    ],
  },
  'stairs-up': {
    label: 'Stairs up',
    draw: () => [
      flat(box(3, 28, 27.5, 2.8), '#00000033'),
      solid('M2.5 29v-9H9v-5.7h6.7V8.7h6.6V3h7.2v26z', '#8d96ab'),
      flat(
        'M3.1 20.6H9v3.4H3.1zM9.6 14.9h6.1v3.4H9.6zM16.3 9.3h6v3.4h-6zM22.9 3.6h6V7h-6z',
        '#eef1f7',
      ),
      line('M9 20v8.5M15.7 14.5v14M22.3 9v19.5', '#5a6278', 0.9),
      solid('M6.5 2.5l5 5.5H8.3v4.5H4.7V8H1.5z', '#ffe45e', 1.1),
    ],
  },
  'stairs-down': {
    label: 'Stairs down',
    draw: () => [
      solid(box(2.5, 2.5, 27, 27), '#8d96ab'),
      solid(box(5, 5, 22, 22), '#15171f', 0.8),
      ...STEPS_DOWN.flatMap((color, step) => [
        flat(box(5.4 + step * 5.3, 9 + step * 4.3, 5, 17.6 - step * 4.3), color),
        flat(box(5.4 + step * 5.3, 9 + step * 4.3, 5, 1.7), '#ffffff66'),
      ]),
      solid('M22 16.5l5-5.5h-3.2V6.5h-3.6V11H17z', '#ffe45e', 1.1),
    ],
  },
}

export const EXIT_ART: Art = {
  sprites: EXITS,
  mark: solidMark('M1 1h30v30h-9V13H10v18H1z'),
  color: '#22a877',
  height: 2,
}

export const PORTAL_ART: Art = {
  sprites: PORTALS,
  mark: (color) => [line(circle(16, 16, 12), color, 7)],
  color: '#9a6cf0',
  height: 1,
}

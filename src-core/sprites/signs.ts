import { lighter } from './colors'
import {
  both,
  box,
  circle,
  ellipse,
  flat,
  limb,
  line,
  OUTLINE,
  roundBox,
  shadow,
  solid,
} from './figure'
import { body, eyes, SKIN, WOOD } from './heroes'
import { MATERIALS } from './materials'
import { solidMark, type Art, type Sprites } from './sprite'

const GOLD = '#f6c73c'
const smile = (y: number) => line(`M14.6 ${y}q1.4 1.1 2.8 0`, OUTLINE, 0.8)

const SIGNS: Sprites = {
  sign: {
    label: 'Sign',
    draw: () => [
      shadow(8),
      solid(box(13.8, 2, 4.4, 26.5), WOOD),
      flat(box(14.4, 20, 3.2, 2.5), '#6b4420'),
      solid('M3.5 5h25v5l-1.5 1 1.5 1v8h-25v-4l1.5-1-1.5-1z', '#e3b673'),
      line('M5 6.6h22', '#f8dfae', 1),
      line('M8.5 10.5h6M17 10.5h6.5M8.5 15h9M20 15h2', '#6b4420', 1.6),
    ],
  },
  tablet: {
    label: 'Tablet',
    words: 'stone inscription runes plaque',
    draw({ theme }) {
      const { stone } = MATERIALS[theme]
      return [
        shadow(13),
        solid('M6.5 26V7l4-4h11l4 4v19z', lighter(stone, 0.35)),
        flat('M22.5 5l2.4 2.3V25h-2.4z', stone),
        solid(roundBox(4, 24.5, 24, 4.5, 1), stone),
        line(
          'M10.5 9.5h3M16 9.5h4M10.5 14.5H16M18.5 14.5H20M10.5 19.5h2M15 19.5h5',
          '#2a6f9e',
          1.7,
        ),
      ]
    },
  },
  book: {
    label: 'Book',
    words: 'note diary journal scroll letter lectern',
    draw: () => [
      shadow(9),
      solid('M9.5 29l4-3.5V18h5v7.5l4 3.5z', WOOD),
      solid(roundBox(2.5, 7, 27, 13.5, 1), '#a8323f'),
      ...both(
        solid('M16 6.5C12.5 4 8 4 4.5 5v12.5c3.5-1 8-1 11.5 1.5z', '#fff6dc', 1.1),
        line('M7 8.3q3.5-.6 6.5.7M7 11.3q3.5-.6 6.5.7M7 14.3q2-.4 4 0', '#8f7a55', 0.9),
      ),
    ],
  },
  elder: {
    label: 'Elder',
    words: 'old hermit sage monk priest keeper',
    draw: () => [
      shadow(10),
      ...limb('M26 28V11c0-4.5-4.5-4.5-4.2-1.5', WOOD, 1.2),
      solid('M8 28.5c0-8 2.5-12.5 8-12.5l9.5 3.5V23L22.5 22.5l1 6z', '#9a7b5a'),
      ...both(solid(circle(10.3, 11, 2.2), '#ffffff', 1)),
      solid(ellipse(16, 10.8, 5.7, 6), SKIN),
      solid(
        'M10.4 12.8c3 1.7 8.2 1.7 11.2 0 0 6-3 9.5-5.6 12-2.6-2.5-5.6-6-5.6-12z',
        '#ffffff',
        1.1,
      ),
      ...both(line('M12.3 11.2h2.2', OUTLINE, 1), line('M11.8 9.2l2.8-.5', '#ffffff', 1.5)),
    ],
  },
  villager: {
    label: 'Villager',
    words: 'farmer man boy miner guide prisoner',
    draw: () => [
      ...body('#6f9e58'),
      ...limb('M11 19.5l-3.5 3.5M21 19.5l4.5-3.5', SKIN, 1.8),
      solid(ellipse(16, 12.5, 5.8, 5.5), SKIN),
      ...eyes(12.8),
      smile(15.3),
      solid(
        'M5.5 10c2-1.5 4-2 5.5-2.2C11 1.5 21 1.5 21 7.8c1.5.2 3.5.7 5.5 2.2-6 1-15 1-21 0z',
        '#ecc96b',
      ),
      line('M11.6 7.5h8.8', '#b8323c', 1.3),
    ],
  },
  princess: {
    label: 'Princess',
    words: 'queen lady girl woman maiden',
    draw: () => [
      shadow(11),
      solid('M8 20c1-3 .8-6 1-9a7 7 0 0 1 14 0c.2 3 0 6 1 9z', '#8a4a2a'),
      solid('M6.5 28.5c1-4 3.5-6 6-7.5l-.5-4.5h8l-.5 4.5c2.5 1.5 5 3.5 6 7.5z', '#ee7fb4'),
      flat('M16 21l3.5 6.9h-7z', '#ffd9ea'),
      solid(ellipse(16, 12.3, 5.2, 5.2), SKIN, 1.1),
      flat('M10.3 11.5C10 5 22 5 21.7 11.5 19 11 17 10 16 8.5c-1 1.5-3 2.5-5.7 3z', '#8a4a2a'),
      ...eyes(12.8),
      smile(15.2),
      solid('M11.5 6.5l-.5-4.5 2.8 2L16 1l2.2 3L21 2l-.5 4.5z', GOLD, 1),
    ],
  },
  fairy: {
    label: 'Fairy',
    words: 'sprite pixie spirit',
    draw: () => [
      flat(ellipse(16, 29, 5, 1.5), '#00000026'),
      flat(circle(16, 14.5, 14), '#fff3b84d'),
      ...both(
        solid(
          'M14 16C8 16 2.5 12 3 5.5 9 6 13 10 14 16zM14 17c-5 0-8.5 2.5-8.5 6.5 4.5 0 7.5-2.5 8.5-6.5z',
          '#c9f3ff',
          1,
        ),
      ),
      solid('M13.5 15h5l2.5 8.5-3-1-2 3-2-3-3 1z', '#3fc9a0', 1.1),
      solid(circle(16, 10.8, 5), SKIN, 1.1),
      solid(
        'M10.7 10.5C10 3 22 3 21.3 10.5 19 9.5 17.5 8.5 17 7.5c-1.5 1.5-3.5 2.5-6.3 3z',
        GOLD,
        1,
      ),
      ...eyes(11.8),
    ],
  },
  cat: {
    label: 'Cat',
    words: 'kitten',
    draw: () => [
      shadow(10),
      ...limb('M21 27c7 0 7-6 5-9', '#f0a04b', 2),
      solid('M9 28.5c-.5-6 2-11.5 7-11.5s7.5 5.5 7 11.5z', '#f0a04b'),
      flat(ellipse(16, 24, 3.2, 3.9), '#fff3e0'),
      solid('M8.5 12L8 3.5l5 3.2h6l5-3.2-.5 8.5c.5 9-15.5 9-15 0z', '#f0a04b'),
      ...both(
        flat('M9.4 6l2.4 1.6-2.2 1.6z', '#f7b6c0'),
        line('M10.5 14.5l-4.5-.5M10.5 15.8l-4 1.2', OUTLINE, 0.7),
      ),
      ...eyes(12),
      flat('M14.8 14.2h2.4L16 15.8z', '#b8323c'),
    ],
  },
}

export const SIGN_ART: Art = {
  sprites: SIGNS,
  isThemed: true,
  mark: solidMark('M1 2h30v17H20v12h-8V19H1z'),
  color: '#d9a866',
  height: 5,
}

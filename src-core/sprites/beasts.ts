import { both, circle, ellipse, flat, limb, line, OUTLINE, shadow, solid } from './figure'
import type { Sprites } from './sprite'

export const BEASTS: Sprites = {
  slime: {
    label: 'Slime',
    words: 'blob jelly ooze',
    draw: () => [
      shadow(13),
      solid(
        'M3 24C3 17 8 13.5 12 11.5 14.5 10.2 15.5 8.5 16.5 6.5 19 12 29 14 29 24c0 3.5-4 4.5-13 4.5S3 27.5 3 24z',
        '#5ccf5a',
      ),
      flat('M3.8 24c5 2.5 19 2.5 24.5-1 .4 4-4 4.8-12.3 4.8S3.8 27 3.8 24z', '#35a04a'),
      line('M7.5 18.5c1-2 2.5-3.2 4.5-4.2', '#d6ffc4', 1.8),
      ...both(flat(ellipse(12.3, 20.5, 1.7, 2.4), OUTLINE)),
      flat(circle(11.9, 19.6, 0.7) + circle(19.3, 19.6, 0.7), '#ffffff'),
      line('M14.6 23.4q1.4 1.2 2.8 0', OUTLINE, 1),
    ],
  },
  bat: {
    label: 'Bat',
    words: 'keese vampire',
    draw: () => [
      shadow(6),
      ...both(
        solid(
          'M13 13C10 12.5 7.5 10 6.5 6 2.5 9 1 14 1.2 20c2-2.3 4-2.3 5.3.5 2-2.3 4-2 6.5.5z',
          '#9a6be0',
        ),
        line('M6.5 7.5c-.8 4-.8 7.5 0 11.5', '#5d3aa3', 1),
        solid('M11.5 12.5l-.3-7 4.3 4z', '#5d3aa3'),
      ),
      solid('M10.5 14.5a5.5 5.5 0 0 1 11 0c0 5-2.5 8.5-5.5 8.5s-5.5-3.5-5.5-8.5z', '#6c46b8'),
      ...both(
        flat('M11.8 12.7l3.5 1.5c-.4 2.3-3.8 2-3.5-1.5z', '#ffe45e'),
        flat('M13.5 17.7h2l-1 2.7z', '#ffffff'),
      ),
    ],
  },
  rat: {
    label: 'Rat',
    words: 'mouse',
    draw: () => [
      shadow(12),
      ...limb('M25 24c6-1 5.5-7 2.5-9.5s-2-5.5.5-6.5', '#f3a3ad', 1.4),
      solid(circle(7.5, 13.5, 3), '#857468'),
      solid(
        'M2.5 22.5C5 18 8.5 15 13 15c7-4 14 1 14 8 0 3-2 4.5-5 4.5H13c-3-1.5-7-2-10.5-5z',
        '#a08d7e',
      ),
      flat('M12.5 25c5 1 10 0 13.8-2.5 0 3-1.5 4.3-4.3 4.3h-8.5z', '#7a695f'),
      solid(circle(14, 13.5, 4), '#a08d7e'),
      flat(circle(14, 13.7, 2.3), '#f3a3ad'),
      solid(circle(3, 22, 1.6), '#f3a3ad', 1),
      solid('M6.3 24.7l.5 2.8 2-2z', '#ffffff', 0.8),
      solid(ellipse(13, 27.5, 2.4, 1.3) + ellipse(21.5, 27.5, 2.8, 1.3), '#f3a3ad', 1),
      solid(circle(9.2, 20, 1.4), '#ff3b3b', 0.7),
    ],
  },
  spider: {
    label: 'Spider',
    words: 'scorpion beetle crab',
    draw: () => [
      shadow(11),
      ...both(
        ...limb(
          'M12 15L6.5 9 4.5 4.5M11 17L4.5 14 2 17.5M11 19.5L5 20.5 3 25.5M12 22L8.5 24.5 8.5 29',
          '#77708f',
          1.2,
        ),
      ),
      solid(ellipse(16, 11.5, 7, 7.5), '#4b4463'),
      flat('M13 6.5h6L16.9 10 19 13.5h-6l2.1-3.5z', '#ff5a4d'),
      ...both(solid('M12.8 24.5c-.3 2 .5 3.3 2 4l.3-3.5z', '#f3e7cf', 0.9)),
      solid(ellipse(16, 21, 5.8, 4.8), '#5f577d'),
      ...both(flat(circle(13.7, 21.5, 1.7) + circle(14.7, 18.3, 0.8), '#ffdf5e')),
    ],
  },
  snake: {
    label: 'Snake',
    words: 'serpent viper cobra adder worm eel',
    draw: () => [
      shadow(12),
      ...limb('M23 26c4 0 5.5-2 5.5-5.5', '#e3c233', 1.8),
      ...limb('M23 26H9.5c-5.5 0-5.5-6.5 0-6.5H18c7 0 7-10.5-1-10.5', '#e3c233', 4.2),
      line(
        'M20 24.6v2.8M14 24.6v2.8M8.8 24.5l-1.2 2.6M11 18.1v2.8M17 18.1v2.8M21.6 14.5h2.6',
        '#8a5a16',
        1.7,
      ),
      line('M7 10.5H3.8l-1.6-1.5M3.8 10.5l-1.6 1.7', '#e5454f', 1.2),
      solid(
        'M6.5 9.5C7 6 11 3.5 15 3.5c4 0 6 2.5 6 5s-2.5 4.8-7 4.8c-4 0-7.5-1-7.5-3.8z',
        '#eed244',
      ),
      solid(circle(13.3, 7.5, 1.9), '#ffffff', 0.8),
      flat(ellipse(13, 7.5, 0.8, 1.5), OUTLINE),
    ],
  },
  eye: {
    label: 'Eye',
    words: 'watcher gazer',
    draw: () => [
      shadow(7),
      ...limb('M16 22v5.5', '#c94f93', 1.8),
      ...both(...limb('M11.5 21c0 3-1 5-3.5 5.5M9 9C6 8.5 4.5 7 4.5 4.5', '#c94f93', 1.8)),
      solid(circle(16, 14, 10.5), '#ee77b5'),
      solid('M7.5 14C11 6.5 21 6.5 24.5 14 21 21.5 11 21.5 7.5 14z', '#ffffff', 1),
      flat(circle(16, 14, 4.5), '#17a9b8'),
      flat(ellipse(16, 14, 1.8, 3.3), OUTLINE),
      flat(circle(14.2, 12, 1.1), '#ffffff'),
    ],
  },
  dragon: {
    label: 'Dragon',
    words: 'drake wyrm wyvern',
    draw: () => [
      shadow(12),
      solid(
        'M17 17C17 10 20 4 25 1.8 29 5 31 10 30.7 16c-2-2-3.5-1.5-4.5 1-1.7-1.5-3.5-1-4.5 2z',
        '#b8323c',
      ),
      line('M25 3c1.2 4 1.5 8 1.2 12.5M25 3c-2 4-3 9-3.2 14', '#7d1f2e', 0.9),
      solid('M20 21c3 3 7 3 10.5-.8C30.5 26 26 28.5 20 28z', '#f0712c'),
      solid('M12.5 6l5.5-4-1.5 6z', '#f3e7cf', 1.1),
      solid(
        'M1.5 9.5L7 7.5C9 3.5 16.5 4 17 10c0 3 1 4.5 3 6 4 3 4.5 8 2.5 12.5H8.5C6 24 7.5 19 10.5 15L3 14.5z',
        '#f0712c',
      ),
      flat('M11.2 15.3c-3 4-4 8.5-2.2 12.5h5.5c-2-4-2-8.5-.5-12z', '#ffd98a'),
      line('M2.5 12.3H9', OUTLINE, 1),
      flat('M3.7 12.5h2l-1 2.2zM6.5 12.5h2l-1 2.2z', '#ffffff'),
      solid('M9.3 9.2l4.2-1.7c0 3-3 3.5-4.2 1.7z', '#ffee70', 0.8),
      line('M21 22c-3-1.5-5.5 2-3.5 6', OUTLINE, 1.1),
    ],
  },
}

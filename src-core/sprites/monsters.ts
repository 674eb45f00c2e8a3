import { both, box, circle, ellipse, flat, limb, line, OUTLINE, shadow, solid } from './figure'
import { BEASTS } from './beasts'
import { shortRange } from './label'
import { solidMark, type Art, type Sprites } from './sprite'

const BONE = '#f3ecd9'

const MONSTERS: Sprites = {
  imp: {
    label: 'Imp',
    words: 'demon devil',
    draw: () => [
      shadow(),
      ...both(solid('M8 13C4 10 4 6 5.5 3 7 6 9 7.5 12.5 8z', '#f3e7cf')),
      solid(
        'M5.5 17a10.5 10.5 0 0 1 21 0v11l-3.5-2.5L19.5 28 16 25.5 12.5 28 9 25.5 5.5 28z',
        '#dc424d',
      ),
      line('M10.5 10.5c1.5-1.3 3-1.9 5-2', '#ff9a94', 1.3),
      ...both(flat('M9 13l5.5 2.2c-.5 3.5-6 3-5.5-2.2z', '#fff6d8')),
      flat('M11.5 20.5h9l-1.5 3-1.5-2h-3l-1.5 2z', '#fff6d8'),
    ],
  },
  ...BEASTS,
  skeleton: {
    label: 'Skeleton',
    words: 'skull bones lich',
    draw: () => [
      shadow(8),
      ...limb('M16 17v8M13 28.5V26l3-1.5 3 1.5v2.5M8 23.5l2-4h12l2 4M12.5 22.5h7', BONE, 1.5),
      solid(
        'M8 9.5C8 4.5 11.5 2 16 2s8 2.5 8 7.5c0 2.5-1.2 4-3.3 4.7V17h-9.4v-2.8C9.2 13.5 8 12 8 9.5z',
        BONE,
      ),
      ...both(flat(ellipse(12.5, 9.7, 2.4, 2.6), OUTLINE), flat(circle(12.8, 10, 0.8), '#ff5a4d')),
      flat('M16 11.8l1.2 2.2h-2.4z', OUTLINE),
      line('M14.4 15.3V17M17.6 15.3V17', OUTLINE, 0.8),
    ],
  },
  ghost: {
    label: 'Ghost',
    words: 'wraith spirit specter spectre phantom shade wisp',
    draw: () => [
      flat(ellipse(16, 29, 6, 1.6), '#00000026'),
      solid(
        'M7.5 12a8.5 9 0 0 1 17 0v1.5l4.5-1c1 3-1.5 6-4.5 6.5 0 3.5 1.5 5.5 3.5 7-9 3.5-19.5.5-20.5-7C4.5 18.5 2 15.5 3 12.5l4.5 1z',
        '#bdeefb',
      ),
      flat('M8.3 19c3 5 10 6.5 16.5 4l1.7 2.8C18 28 9.5 25.5 8.3 19z', '#7fc6ea'),
      ...both(flat(ellipse(12.7, 11.5, 1.9, 2.7), '#1f3b66')),
      flat(ellipse(16, 17.5, 1.9, 2.4), '#1f3b66'),
    ],
  },
  goblin: {
    label: 'Goblin',
    words: 'kobold gremlin orc',
    draw: () => [
      shadow(8),
      solid('M25 24v-6l1.7-4 1.5 4v6z', '#dfe5ee', 1),
      ...limb('M13.5 25v3M18.5 25v3M12 21l-4 2.5M20 21l6 3', '#7fb238', 2),
      solid('M11.5 18h9l1.5 8-3-1-3 1.5-3-1.5-3 1z', '#8a5a34'),
      ...both(solid('M10 9L1.2 6c.8 5 4 8.5 9 9z', '#7fb238')),
      solid('M8.5 11.5a7.5 7 0 0 1 15 0c0 4.5-3.5 8-7.5 8s-7.5-3.5-7.5-8z', '#94c83f'),
      ...both(
        solid('M10.5 9.5l4.3 1.8c-.5 2.7-4.7 2.5-4.3-1.8z', '#ffee70', 0.8),
        flat(circle(13, 11.6, 0.8), OUTLINE),
      ),
      flat('M11.8 14.7c2.5 1 6 1 8.4 0-1 4-7.4 4-8.4 0z', OUTLINE),
      ...both(flat('M13 15l2 .4-1 1.6z', '#ffffff')),
    ],
  },
  ogre: {
    label: 'Ogre',
    words: 'troll giant brute cyclops minotaur',
    draw: () => [
      shadow(13),
      ...both(solid('M10.5 24h4.5v5H9z', '#c4854a')),
      solid('M5 16c0-4 4-6.5 11-6.5S27 12 27 16l-3 9H8z', '#dc9f5c'),
      solid('M8 22.5h16l.5 4-4.5-1-4 2.5-4-2.5-4.5 1z', '#6b4a8f'),
      ...limb('M26 14.5c2 2 2.5 4.5 2 7.5', '#dc9f5c', 3.6),
      solid('M4 22L1.3 7C1 2 8 1.5 8.3 6.5L6.3 22z', '#8a5a34'),
      solid(circle(5.2, 20, 3), '#dc9f5c'),
      solid('M14.5 4.5L16.5.9l2 3.6z', '#f3e7cf', 1),
      solid('M11 8.5a5.5 5 0 0 1 11 0c2 2 2 8-5.5 8S9 10.5 11 8.5z', '#e8b070'),
      line('M12.5 7.3l3 1.2M20.5 7.3l-3 1.2M13 13.5h7', OUTLINE, 1.2),
      flat(circle(14.2, 9.5, 0.9) + circle(18.8, 9.5, 0.9), OUTLINE),
      solid('M12 13.7l.5-3 1.8 3zM21 13.7l-.5-3-1.8 3z', '#ffffff', 0.7),
    ],
  },
  warlock: {
    label: 'Warlock',
    words: 'mage sorcerer sorceress witch wizard priest cultist necromancer shaman',
    draw: () => [
      shadow(11),
      ...limb('M27 28V9', '#8a5a34', 1.2),
      flat(circle(27, 6.5, 4.8), '#7dffb04d'),
      solid(circle(27, 6.5, 3), '#7dffb0', 1),
      solid('M4 28.5C5 22 7 18 9.5 15h10l7 3v4l-3.5-.5 1.5 7z', '#8c2a78'),
      line('M14.5 19v8.5', '#f6c73c', 2),
      solid(
        'M6.5 14C6.5 9 10 4 16.5 1.8 17 5 22.5 8 22.5 14c0 3.5-4 5.5-8 5.5s-8-2-8-5.5z',
        '#b53a98',
      ),
      flat('M9.3 14c0-3 2.5-6 5.2-6s5.2 3 5.2 6c0 2-2.5 3.3-5.2 3.3S9.3 16 9.3 14z', OUTLINE),
      flat('M10.8 12l3 1.2c-.5 2-3.3 1.7-3-1.2zM18.2 12l-3 1.2c.5 2 3.3 1.7 3-1.2z', '#7dffb0'),
    ],
  },
  'dark-knight': {
    label: 'Dark knight',
    words: 'knight guard guardian sentry warden soldier captain',
    draw: () => [
      shadow(11),
      solid('M9 16h14l3 12H6z', '#a3232f'),
      solid('M10.5 16h11v12.5h-4.3V25h-2.4v3.5h-4.3z', '#4a5470'),
      ...both(
        solid('M5.5 19.5c0-4 3-5.5 6.5-4.5l-.5 4.5z', '#6a7694'),
        solid('M11 9C6.5 8.5 5.5 5 6.5 1.7 7.5 4 9.5 5 12 5z', '#d5dae6', 1.1),
      ),
      solid('M10 8.5a6 5.5 0 0 1 12 0V15l-6 3-6-3z', '#56617f'),
      line('M12.3 7c.5-1.2 1.5-1.9 2.7-2.1', '#98a4c2', 1.1),
      flat('M10.5 8.8l5.5 1.4 5.5-1.4v4L17 14v3h-2v-3l-4.5-1.2z', OUTLINE),
      ...both(line('M12.2 11l2.2.7', '#ff4d4d', 1.6)),
      solid('M26.3 21V8.5L28 5.5l1.7 3V21z', '#dfe5ee', 1),
      ...limb('M25.5 21.5h5M28 22v3.5', '#c9982b', 0.9),
    ],
  },
  golem: {
    label: 'Golem',
    words: 'statue gargoyle rock sentinel',
    draw: () => [
      shadow(13),
      ...both(solid('M9.5 22H15v7H8.5z', '#7d8889')),
      solid('M7 9h18l-2.5 14.5h-13z', '#98a3a1'),
      ...both(
        solid('M2 16h5.5l.5 8.5-2.5 1.5-4-2z', '#7d8889'),
        solid('M1.7 11L4.5 7.5 9.5 8.5 9 15l-6.5 1z', '#b0b9b4'),
      ),
      solid('M11.5 4L13 2.5h6.5L21 4.5V12h-10z', '#b0b9b4'),
      flat(box(11.7, 6.2, 8.7, 3.3), OUTLINE),
      ...both(flat(box(12.7, 7, 2.4, 1.8), '#5ff2ff')),
      solid('M16 14.3l2.7 3.2-2.7 3.2-2.7-3.2z', '#5ff2ff', 0.9),
      flat('M2.7 11l2.2-2.7 3.8.8-1.5 2-2-.7z', '#6aa84f'),
    ],
  },
}

export const MONSTER_ART: Art<{ damage: number; maxDamage: number | null }> = {
  sprites: MONSTERS,
  label: ({ damage, maxDamage }) => ({
    text: shortRange(damage, Math.max(damage, maxDamage ?? 0)),
    tone: 'plain',
  }),
  mark: solidMark('M16 1l15.5 29H.5z'),
  color: '#de4a55',
  height: 6,
}

import { DoorOpen, Flame, Ghost, KeyRound, LockKeyhole, Orbit, UserRound } from '@lucide/vue'
import type { ThingKind } from '#core/mechanics/kinds'
import { KEY_COLORS } from '#core/sprites/keys'
import { capitalize } from '#core/wording'
import type { KindView, Preset } from './kind-view'

/** "Yellow key" and so on, for the commonest colors. */
const coloredPresets = (noun: string): Preset[] =>
  KEY_COLORS.slice(0, 4).map((key) => [`${capitalize(key)} ${noun}`, '', { key }])

export const DUNGEON_VIEWS: Partial<Record<ThingKind, KindView>> = {
  heroes: {
    icon: UserRound,
    key: 'H',
    presets: [
      ['Ranger', 'ranger', { health: 40, attack: 2, behavior: 'runner' }],
      ['Wizard', 'wizard', { health: 25, attack: 4, behavior: 'cautious' }],
      ['Rogue', 'rogue', { health: 30, attack: 2, behavior: 'collector' }],
      ['Viking', 'viking', { health: 80, attack: 3, behavior: 'hunter' }],
    ],
  },
  monsters: {
    icon: Ghost,
    key: 'M',
    // They keep to the classic ranges, and any hero can hurt any of them. Their health is such that
    // the Sword spares each of the palette's heroes a strike.
    presets: [
      ['Slime', 'slime', { damage: 1, health: 5 }],
      ['Rat', 'rat', { damage: 1, maxDamage: 2, health: 5 }],
      ['Bat', 'bat', { damage: 1, health: 5, movement: 'wander' }],
      ['Spider', 'spider', { damage: 2, health: 5 }],
      ['Snake', 'snake', { damage: 1, maxDamage: 4, health: 5 }],
      ['Goblin', 'goblin', { damage: 3, health: 5 }],
      ['Skeleton', 'skeleton', { damage: 4, health: 5 }],
      ['Ghost', 'ghost', { damage: 4, health: 5, movement: 'chase' }],
      ['Eye', 'eye', { damage: 5, health: 5 }],
      ['Ogre', 'ogre', { damage: 4, health: 9 }],
      ['Warlock', 'warlock', { damage: 4, maxDamage: 10, health: 5 }],
      ['Dark knight', 'dark-knight', { damage: 6, health: 9 }],
      ['Golem', 'golem', { damage: 4, health: 13 }],
      ['Dragon', 'dragon', { damage: 9, health: 10 }],
    ],
  },
  exits: {
    icon: DoorOpen,
    key: 'O',
    presets: [
      ['Flag', 'flag'],
      ['Crown', 'crown'],
    ],
  },
  items: {
    icon: KeyRound,
    key: 'I',
    presets: [
      ...coloredPresets('key'),
      ['Boss key', '', { key: 'gold' }],
      ['Potion', 'potion', { health: 10 }],
      ['Elixir', 'elixir', { health: 30 }],
      ['Heart', 'heart', { health: 5 }],
      ['Sword', 'sword', { attack: 2 }],
      ['Shield', 'shield', { defense: 1 }],
      ['Gem', 'gem', { attack: 1 }],
      ['Chest', 'chest', { health: 10, attack: 1, defense: 1 }],
    ],
  },
  doors: {
    icon: LockKeyhole,
    key: 'U',
    presets: [
      ...coloredPresets('door'),
      ['Boss door', 'great-door', { key: 'gold', spends: false }],
    ],
  },
  traps: {
    icon: Flame,
    key: 'T',
    presets: [
      ['Spikes', 'spikes', { damage: 3 }],
      ['Fire', 'fire', { damage: 6 }],
      ['Pitfall', 'pit', { damage: 15 }],
    ],
  },
  portals: {
    icon: Orbit,
    key: 'J',
    presets: [['Portal', '']],
  },
}

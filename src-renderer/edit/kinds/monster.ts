import { Ghost } from '@lucide/vue'
import type { KindView } from './kind-view'

export const monster: KindView = {
  icon: Ghost,
  key: 'M',
  // They keep to the classic ranges, and any hero can hurt any of them.
  presets: [
    ['Slime', 'slime', { damage: 1 }],
    ['Rat', 'rat', { damage: 2 }],
    ['Bat', 'bat', { damage: 2, movement: 'wander' }],
    ['Spider', 'spider', { damage: 3 }],
    ['Snake', 'snake', { damage: 2, maxDamage: 5 }],
    ['Goblin', 'goblin', { damage: 4 }],
    ['Skeleton', 'skeleton', { damage: 5 }],
    ['Ghost', 'ghost', { damage: 5, movement: 'chase' }],
    ['Eye', 'eye', { damage: 6 }],
    ['Ogre', 'ogre', { damage: 7 }],
    ['Warlock', 'warlock', { damage: 4, maxDamage: 10 }],
    ['Dark knight', 'dark-knight', { damage: 8, health: 3 }],
    ['Golem', 'golem', { damage: 6, health: 6 }],
    ['Dragon', 'dragon', { damage: 10, health: 8 }],
  ],
}

import { Ghost } from '@lucide/vue'
import type { KindView } from './kind-view'

export const monster: KindView = {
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
}

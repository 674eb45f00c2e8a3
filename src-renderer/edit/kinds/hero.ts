import { UserRound } from '@lucide/vue'
import type { KindView } from './kind-view'

export const hero: KindView = {
  icon: UserRound,
  key: 'H',
  presets: [
    ['Ranger', 'ranger', { health: 40, attack: 2, behavior: 'runner' }],
    ['Wizard', 'wizard', { health: 25, attack: 4, behavior: 'cautious' }],
    ['Rogue', 'rogue', { health: 30, attack: 2, behavior: 'collector' }],
    ['Viking', 'viking', { health: 80, attack: 3, behavior: 'hunter' }],
  ],
}

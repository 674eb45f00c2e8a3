import { Flame } from '@lucide/vue'
import type { KindView } from './kind-view'

export const trap: KindView = {
  icon: Flame,
  key: 'T',
  presets: [
    ['Spikes', 'spikes', { damage: 3 }],
    ['Fire', 'fire', { damage: 6 }],
    ['Pit', 'pit', { damage: 15 }],
  ],
}

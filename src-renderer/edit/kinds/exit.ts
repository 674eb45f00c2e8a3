import { DoorOpen } from '@lucide/vue'
import type { KindView } from './kind-view'

export const exit: KindView = {
  icon: DoorOpen,
  key: 'O',
  presets: [
    ['Flag', 'flag'],
    ['Crown', 'crown'],
  ],
}

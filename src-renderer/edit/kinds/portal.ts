import { Orbit } from '@lucide/vue'
import type { KindView } from './kind-view'

export const portal: KindView = {
  icon: Orbit,
  key: 'J',
  presets: [['Portal', '']],
}

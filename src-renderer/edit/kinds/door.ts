import { LockKeyhole } from '@lucide/vue'
import { coloredPresets, type KindView } from './kind-view'

export const door: KindView = {
  icon: LockKeyhole,
  key: 'U',
  presets: [...coloredPresets('door'), ['Boss door', 'great-door', { key: 'gold', spends: false }]],
}

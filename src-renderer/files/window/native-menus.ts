import { watchThrottled } from '@vueuse/core'
import type { Desktop } from '#core/host/host'
import type { MenuItem } from '#core/host/menu'
import { menuModel, type MenuEntry } from '../../ui/commands/menu-model'
import { runCommand } from '../../ui/commands/registry'

/** The system rebuilds the whole menu bar for each change. */
const REBUILD_MS = 100

const acceleratorOf = (keys: string): string =>
  keys
    .replace('Ctrl+', 'CmdOrCtrl+')
    .replace('Arrow', '')
    .replace(/(^|\+)\+$/, '$1Plus')

function itemOf(entry: MenuEntry): MenuItem {
  if (entry.type === 'separator') return 'separator'
  if (entry.type === 'submenu') return { label: entry.label, items: entry.entries.map(itemOf) }
  const { id, label, enabled, checked, keys } = entry
  return { id, label, enabled, checked, accelerator: keys && acceleratorOf(keys) }
}

export function showNativeMenus(desktop: Desktop): void {
  const show = () =>
    desktop.setMenus(
      menuModel.value.map(({ label, entries }) => ({ label, items: entries.map(itemOf) })),
    )
  watchThrottled(menuModel, show, { throttle: REBUILD_MS, immediate: true })
  desktop.on('command', runCommand)
}

import { computed } from 'vue'
import { isEnabled, MENUS, type Command } from './command'
import { commands } from './registry'

export type MenuEntry =
  | { type: 'separator' }
  | { type: 'submenu'; label: string; entries: MenuEntry[] }
  | {
      type: 'command'
      id: string
      label: string
      keys?: string
      enabled: boolean
      checked?: boolean
    }

const groupOf = (command: Command) => command.menu?.[1] ?? 0

const commandEntry = (command: Command): MenuEntry => ({
  type: 'command',
  id: command.id,
  label: command.label,
  keys: command.keys?.[0],
  enabled: isEnabled(command),
  checked: command.checked?.(),
})

export function menuEntries(members: readonly Command[]): MenuEntry[] {
  const entries: MenuEntry[] = []
  const submenus = new Map<string, MenuEntry[]>()
  const sorted = [...members].sort((a, b) => groupOf(a) - groupOf(b))
  sorted.forEach((command, index) => {
    const label = command.menu?.[2]
    if (label && submenus.has(label)) return void submenus.get(label)!.push(commandEntry(command))
    if (index > 0 && groupOf(command) !== groupOf(sorted[index - 1])) {
      entries.push({ type: 'separator' })
    }
    if (!label) return void entries.push(commandEntry(command))
    submenus.set(label, [commandEntry(command)])
    entries.push({ type: 'submenu', label, entries: submenus.get(label)! })
  })
  return entries
}

/** The menu bar as plain data. It changes only when what it shows does. */
export const menuModel = computed<{ label: string; entries: MenuEntry[] }[]>((previous) => {
  const listed = commands.value.filter((command) => command.isListed?.() ?? true)
  const menus = MENUS.map((label) => ({
    label,
    entries: menuEntries(listed.filter((command) => command.menu?.[0] === label)),
  })).filter((menu) => menu.entries.length > 0)
  return previous && JSON.stringify(previous) === JSON.stringify(menus) ? previous : menus
})

import { createEventHook } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import { afterWork, underWay } from '../../workspace/documents/under-way'
import { host } from '../../workspace/host'
import { hasOpenDialog } from '../dialogs'
import { finishTyping, isTyping } from '../typing'
import { withBrowserKeys } from './browser-keys'
import { isEnabled, type Command } from './command'
import { describeKeys } from '../keys'

/** Gives the commands of all features. */
export const commandSource = shallowRef<() => Command[]>(() => [])

/** Its listeners are called just before a command runs. */
export const beforeCommand = createEventHook<Command>()

export const commands = computed(() =>
  host.desktop ? commandSource.value() : commandSource.value().map(withBrowserKeys),
)

const byId = computed(() => new Map(commands.value.map((command) => [command.id, command])))

export const findCommand = (id: string): Command | undefined => byId.value.get(id)

/** Does nothing if the command is disabled, or a dialog waits for an answer. */
export function runCommand(id: string): unknown {
  const command = findCommand(id)
  const documents = useDocuments()
  const { active } = documents
  if (!command?.keepsTyping && !hasOpenDialog.value && isTyping()) {
    finishTyping()
    // What was typed for a crowd of things takes a while to land.
    if (active && underWay.has(active))
      return afterWork(active, () => documents.active === active && runCommand(id))
  }
  if (!command || !isEnabled(command) || hasOpenDialog.value) return
  void beforeCommand.trigger(command)
  return command.run()
}

/** For the end of a tooltip: " (Ctrl+S)", or nothing. */
export function keyHint(id: string): string {
  const keys = findCommand(id)?.keys?.[0]
  return keys ? ` (${describeKeys(keys)})` : ''
}

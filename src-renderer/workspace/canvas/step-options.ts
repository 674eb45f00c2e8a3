import { h } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'

/** The bar of a tool that lasts for one task: what to do, and the command that is the way out. */
export const stepOptions = (instruction: string, command: string, leave: string) => () => [
  h('span', { role: 'status' }, instruction),
  h(CommandButton, { command }, () => leave),
]

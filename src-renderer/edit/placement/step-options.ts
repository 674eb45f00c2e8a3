import { h, type FunctionalComponent } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'

/** The bar of a tool that lasts for one task: what to do, and the way out. */
export function stepOptions(instruction: string, leave: string): FunctionalComponent {
  const bar: FunctionalComponent = () => [
    h('span', { role: 'status' }, instruction),
    h(CommandButton, { command: 'edit.endPlacing' }, () => leave),
  ]
  bar.props = ['document']
  return bar
}

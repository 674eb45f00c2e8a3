<script setup lang="ts">
import { EditorView } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { runCommand } from '../../../ui/commands/registry'
import { useShelf, type Strategy } from '../shelf'
import { leaveEditMenu } from './edit-menu'
import { editorState, rememberState, showFailedLine } from './editor-state'

const props = defineProps<{
  strategy: Strategy
  failedLine: number | null
  /** Whether the run that shows is of this very code. */
  isRunCurrent: boolean
}>()

const place = useTemplateRef('place')
let view: EditorView

function command(id: string): boolean {
  void runCommand(id)
  return true
}

/** These mean the code here, and not the level. */
const KEYS = [
  { key: 'Mod-Enter', run: () => command('strategies.run') },
  { key: 'F5', run: () => !props.isRunCurrent && command('strategies.run') },
  { key: 'Mod-s', run: () => command('strategies.save') },
  { key: 'Mod-Shift-s', run: () => command('strategies.saveAs') },
]

function takeCode(): void {
  const { doc } = view.state
  const insert = props.strategy.code
  if (insert !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert } })
}

onMounted(() => {
  // In a shadow root its styles need no style element, which the security policy would refuse.
  const root = place.value!.attachShadow({ mode: 'open' })
  const state = editorState(props.strategy, KEYS, (code) => {
    if (code !== props.strategy.code) useShelf().put(props.strategy, { code })
  })
  view = new EditorView({ root, parent: root, state })
  takeCode()
  showFailedLine(view, props.failedLine)
})
watch(() => props.strategy.code, takeCode)
watch(
  () => props.failedLine,
  (line) => showFailedLine(view, line),
)
onBeforeUnmount(() => {
  rememberState(props.strategy, view.state)
  view.destroy()
  leaveEditMenu()
})
</script>

<template>
  <div ref="place" class="code" data-field />
</template>

<style scoped>
.code {
  flex: 1 1 0;
  min-height: 60px;
  background: var(--surface-raised);
  user-select: text;
}
</style>

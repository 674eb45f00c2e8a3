// The Edit menu is also the way to cut and paste in a text field, where the keys need no help.
import { createGlobalState, useActiveElement, useTextSelection } from '@vueuse/core'
import { shallowRef } from 'vue'
import { isField } from '../../ui/keys'
import { host } from '../../workspace/host'

const useFocus = createGlobalState(useActiveElement)
const useSelectedText = createGlobalState(useTextSelection)

export interface TextField {
  marked(): string
  select(): void
  type(text: string): void
}

/** A field that is no input element, such as the code editor, while it has the focus. */
export const ownField = shallowRef<TextField | null>(null)

export function focusedField(): TextField | null {
  if (ownField.value) return ownField.value
  const element = useFocus().value
  const holdsText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
  if (!holdsText || !isField(element)) return null
  return {
    marked: () => element.value.slice(element.selectionStart ?? 0, element.selectionEnd ?? 0),
    select: () => element.select(),
    // Only `execCommand` keeps the field's own undo.
    type: (text) => document.execCommand('insertText', false, text),
  }
}

/** Text marked in a field, a message or the log. Text left marked does not count on the canvas. */
export function markedText(): string {
  const field = focusedField()
  if (field) return field.marked()
  return useFocus().value instanceof HTMLCanvasElement ? '' : useSelectedText().text.value
}

export const typeInField = (text: string) => focusedField()?.type(text)

export async function copyMarkedText(): Promise<void> {
  if (markedText()) await host.writeClipboard(markedText())
}

export async function cutMarkedText(): Promise<void> {
  await copyMarkedText()
  if (markedText()) typeInField('')
}

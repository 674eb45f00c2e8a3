// The Edit menu is also the way to cut and paste in a text field, where the keys need no help.
import { createGlobalState, useActiveElement, useTextSelection } from '@vueuse/core'
import { isField } from '../commands/keys'
import { host } from '../host'

const useFocus = createGlobalState(useActiveElement)
const useSelectedText = createGlobalState(useTextSelection)

export function focusedField(): HTMLInputElement | HTMLTextAreaElement | null {
  const element = useFocus().value
  const holdsText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
  return holdsText && isField(element) ? element : null
}

/** Text marked in a field, a message or the log. Text left marked does not count on the canvas. */
export function markedText(): string {
  const field = focusedField()
  if (field) return field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0)
  return useFocus().value instanceof HTMLCanvasElement ? '' : useSelectedText().text.value
}

/** Only `execCommand` keeps the field's own undo. */
export const typeInField = (text: string) => document.execCommand('insertText', false, text)

export async function copyMarkedText(): Promise<void> {
  if (markedText()) await host.writeClipboard(markedText())
}

export async function cutMarkedText(): Promise<void> {
  await copyMarkedText()
  if (markedText()) typeInField('')
}

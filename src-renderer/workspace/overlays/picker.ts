import { Crosshair } from '@lucide/vue'
import { useCanvas } from '../canvas/canvas-store'
import type { Tool } from '../canvas/tool'
import { announce } from '../../ui/notices'
import PickerOptions from './PickerOptions.vue'

const PICKER_ID = 'picker'

/** Lends the canvas to a question about cells, so that a click or Enter points and does not paint. */
export function startPicking(picker: Pick<Tool, 'label' | 'hint' | 'press' | 'cursor'>): void {
  const canvas = useCanvas()
  canvas.temporaryTool = {
    ...picker,
    id: PICKER_ID,
    icon: Crosshair,
    order: 0,
    options: PickerOptions,
    press: (input) =>
      input.document.level.maze.contains(input.cell.x, input.cell.y) ? picker.press(input) : null,
  }
  canvas.focus()
  announce(picker.hint)
}

export const isPicking = (): boolean => useCanvas().temporaryTool?.id === PICKER_ID

export function stopPicking(): void {
  if (isPicking()) useCanvas().temporaryTool = null
}

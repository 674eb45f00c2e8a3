import { Crosshair } from '@lucide/vue'
import { useCanvas } from '../canvas/canvas-store'
import type { Tool } from '../canvas/tool'
import { announce } from '../../ui/notices'
import { stepOptions } from '../canvas/step-options'

const PICKER_ID = 'picker'

/** Lends the canvas to a question about cells, so that a click or Enter points and does not paint. */
export function startPicking(picker: Pick<Tool, 'label' | 'hint' | 'press' | 'cursor'>): void {
  useCanvas().lendTo({
    ...picker,
    id: PICKER_ID,
    icon: Crosshair,
    order: 0,
    options: stepOptions(picker.hint, 'overlay.stopPicking', 'Done'),
    press: (input) =>
      input.document.level.maze.contains(input.cell.x, input.cell.y) ? picker.press(input) : null,
  })
  announce(picker.hint)
}

export const isPicking = (): boolean => useCanvas().temporaryTool?.id === PICKER_ID

export function stopPicking(): void {
  if (isPicking()) useCanvas().temporaryTool = null
}

import { footprint, keepOnLevel, pasteFragment, type Fragment } from '#core/edit/fragment'
import type { Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { ClipboardPaste } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useCanvas } from '../canvas/canvas-store'
import type { Frame } from '../canvas/frame'
import type { Tool } from '../canvas/tool'
import type { LevelDocument } from '../documents/level-document'
import { announce } from '../ui/notices'
import { drawFragment } from './draw-fragment'
import PasteOptions from './PasteOptions.vue'
import { announceSelection, editAndSelect } from './select-region'

/** What follows the pointer while `isPasting`. */
export const floating = shallowRef<Fragment | null>(null)

export const isPasting = (): boolean => useCanvas().temporaryTool === pasteTool

export function startPaste(document: LevelDocument, fragment: Fragment): void {
  const canvas = useCanvas()
  // Reading the clipboard takes a moment, in which a drag may have begun.
  canvas.finishGesture()
  floating.value = fragment
  canvas.temporaryTool = pasteTool
  canvas.focus()
  if (!canvas.cell) {
    const { x, y } = canvas.viewOf(document)
    canvas.pointAt({ x: Math.floor(x), y: Math.floor(y) }, true)
  }
  const { width, height } = fragment.level
  announce(`Pasting ${width} × ${height}. Arrows move it, Enter puts it down, Escape cancels.`)
}

export function endPaste(): void {
  useCanvas().temporaryTool = null
  floating.value = null
}

/** It is held by its middle. */
function cornerFor(level: Level, fragment: Fragment, { x, y }: Position): Position {
  const { width, height } = fragment.level
  return keepOnLevel(level, fragment, { x: x - (width >> 1), y: y - (height >> 1) })
}

const pasteTool: Tool = {
  id: 'paste',
  label: 'Paste',
  icon: ClipboardPaste,
  order: 0,
  hint: 'Click or press Enter to put it down. X and Y flip, Z rotates, Esc cancels.',
  options: PasteOptions,
  cursor: () => 'move',
  preview: drawFloating,
  press({ document, cell, secondary }) {
    if (secondary) {
      endPaste()
      return null
    }
    return {
      move: (input) => (cell = input.cell),
      draw: (frame) => drawFloating(frame, cell),
      finish() {
        const fragment = floating.value!
        const at = cornerFor(document.level, fragment, cell)
        editAndSelect(
          document,
          'Paste',
          pasteFragment(document.level, fragment, at),
          footprint(fragment, at),
        )
        endPaste()
        // With the result selected, a paint tool would seem broken everywhere else.
        useCanvas().chooseTool('select')
        announceSelection(document)
      },
    }
  },
}

function drawFloating(frame: Frame, cell: Position): void {
  drawFragment(frame, floating.value!, cornerFor(frame.level, floating.value!, cell))
}

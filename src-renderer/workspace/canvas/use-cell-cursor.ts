import type { Position } from '#core/maze/cell'
import { clamp, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { hasCommandKey } from '../../ui/keys'
import type { LevelDocument } from '../documents/level-document'
import { useSettings } from '../../ui/settings/settings-store'
import { announce } from '../../ui/notices'
import { useCanvas } from './canvas-store'
import { describeCell } from './describe-cell'

export const STEPS: Record<string, Position> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
}
export const LONG_STEP = 10

/** Lets the keyboard do what the pointer does: arrows move, Enter clicks, Shift+arrows drag. */
export function useCellCursor(
  target: Ref<HTMLCanvasElement | null>,
  document: () => LevelDocument,
) {
  const canvas = useCanvas()
  const settings = useSettings()

  /** Moves the cursor, which starts where the pointer was or else in the middle of the view. */
  function moveCursor(right = 0, down = 0): Position {
    const { width, height } = document().level
    const from = canvas.cell ?? canvas.viewOf(document())
    const cell = {
      x: clamp(Math.floor(from.x) + right, 0, width - 1),
      y: clamp(Math.floor(from.y) + down, 0, height - 1),
    }
    canvas.pointAt(cell, true)
    canvas.reveal(document(), cell)
    return cell
  }

  const inputAt = (cell: Position, modifiers = {}) => ({
    document: document(),
    cell,
    secondary: false,
    shift: false,
    alt: false,
    ctrl: false,
    ...modifiers,
  })

  function announceCell(): void {
    if (canvas.cell) announce(describeCell(document(), canvas.cell, settings.showMoves))
  }

  useEventListener(target, 'keydown', (event) => {
    if (event.defaultPrevented) return
    const step = STEPS[event.key]
    if (step && !event.altKey) {
      if (event.shiftKey && !canvas.drag) canvas.beginGesture(inputAt(moveCursor()))
      const length = hasCommandKey(event) ? LONG_STEP : 1
      canvas.moveGesture(inputAt(moveCursor(step.x * length, step.y * length)))
    } else if (event.key === 'Enter' && !hasCommandKey(event)) {
      const modifiers = { shift: event.shiftKey, secondary: event.altKey }
      if (!canvas.drag && !event.repeat) canvas.beginGesture(inputAt(moveCursor(), modifiers))
      canvas.finishGesture()
    } else return
    event.preventDefault()
    announceCell()
  })

  useEventListener(target, 'keyup', (event) => {
    if (event.key !== 'Shift' || !canvas.byKeyboard || !canvas.drag) return
    canvas.finishGesture()
    announceCell()
  })

  useEventListener(target, 'blur', () => canvas.byKeyboard && canvas.finishGesture())

  useEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || !canvas.drag) return
      event.preventDefault()
      event.stopImmediatePropagation()
      canvas.cancelGesture()
    },
    { capture: true },
  )
}

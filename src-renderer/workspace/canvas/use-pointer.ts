import type { Position } from '#core/maze/cell'
import { useEventListener } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { hasCommandKey, isField } from '../../ui/commands/keys'
import type { LevelDocument } from '../documents/level-document'
import { useSettings } from '../../ui/settings/settings-store'
import { useCanvas } from './canvas-store'
import { cellAt, panView, zoomView } from '#drawing/view'

const BUTTON = { middle: 1, right: 2 }
const PIXELS_A_WHEEL_LINE = 16
/** A wheel's notch sends far more than a pinch does; this evens them out. */
const MOST_ZOOM_DELTA = 25

/** Turns the pointer and the wheel into gestures, pans and zooms. */
export function usePointer(target: Ref<HTMLCanvasElement | null>, document: () => LevelDocument) {
  const canvas = useCanvas()
  const settings = useSettings()
  const spaceHeld = ref(false)
  const panning = ref(false)
  let last: MouseEvent | null = null

  function pointOf(event: MouseEvent): Position {
    const { left, top } = target.value!.getBoundingClientRect()
    return { x: event.clientX - left, y: event.clientY - top }
  }

  const inputOf = (event: MouseEvent, keys: MouseEvent | KeyboardEvent = event) => ({
    document: document(),
    cell: cellAt(pointOf(event), canvas.viewOf(document()), canvas.viewport),
    secondary: event.button === BUTTON.right,
    shift: keys.shiftKey,
    alt: keys.altKey,
    ctrl: hasCommandKey(keys),
  })

  function follow(event: MouseEvent, keys?: KeyboardEvent): void {
    last = event
    const input = inputOf(event, keys)
    canvas.pointAt(input.cell)
    canvas.moveGesture(input)
  }

  function pan(right: number, down: number): void {
    canvas.setView(document(), panView(canvas.viewOf(document()), canvas.viewport, right, down))
  }

  useEventListener(target, 'pointerdown', (event) => {
    if (event.button > BUTTON.right) return
    target.value!.focus()
    follow(event)
    if (event.button === BUTTON.right && canvas.tool.contextMenu) {
      return canvas.tool.contextMenu(inputOf(event))
    }
    target.value!.setPointerCapture(event.pointerId)
    panning.value = event.button === BUTTON.middle || spaceHeld.value
    if (!panning.value) canvas.beginGesture(inputOf(event))
  })

  useEventListener(target, 'pointermove', (event) => {
    if (panning.value && last) pan(last.clientX - event.clientX, last.clientY - event.clientY)
    // The samples between two frames keep a fast curve round.
    if (canvas.drag) for (const sample of event.getCoalescedEvents()) follow(sample)
    follow(event)
  })

  useEventListener(target, 'pointerup', (event) => {
    follow(event)
    panning.value = false
    canvas.finishGesture()
  })

  useEventListener(target, 'lostpointercapture', () => {
    panning.value = false
    canvas.finishGesture()
  })

  useEventListener(target, 'pointerleave', () => {
    last = null
    if (!canvas.byKeyboard) canvas.pointAt(null)
  })

  useEventListener(
    target,
    'wheel',
    (event) => {
      event.preventDefault()
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE
      const [right, down] = [event.deltaX * unit, event.deltaY * unit]
      // A pinch arrives as the wheel with Ctrl.
      if (event.ctrlKey || event.metaKey || (settings.wheelZooms && !event.shiftKey)) {
        const factor = Math.exp(-Math.sign(down) * Math.min(Math.abs(down), MOST_ZOOM_DELTA) * 0.01)
        const view = zoomView(canvas.viewOf(document()), canvas.viewport, factor, pointOf(event))
        canvas.setView(document(), view)
      } else if (event.shiftKey && right === 0) pan(down, 0)
      else pan(right, down)
      follow(event)
    },
    { passive: false },
  )

  useEventListener(['keydown', 'keyup'], (event: KeyboardEvent) => {
    if (event.code === 'Space') {
      spaceHeld.value = event.type === 'keydown' && !isField(event.target)
      // Over the canvas, Space pans and must not also press the focused button.
      if (last && !isField(event.target)) event.preventDefault()
    } else if (last && canvas.drag && !canvas.byKeyboard) follow(last, event)
  })
  useEventListener('blur', () => (spaceHeld.value = false))

  watch(
    () => document().state.view,
    () => last && !canvas.byKeyboard && canvas.pointAt(inputOf(last).cell),
  )

  return { spaceHeld, panning }
}

import type { Position } from '#core/maze/cell'
import { useEventListener } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { hasCommandKey, isField } from '../../ui/keys'
import type { LevelDocument } from '../documents/level-document'
import { useCanvas } from './canvas-store'
import { useWheel } from './use-wheel'
import { cellAt, panView, zoomView } from '#drawing/view'

const BUTTON = { middle: 1, right: 2 }

/** Turns the pointer and the wheel into gestures, pans and zooms. */
export function usePointer(target: Ref<HTMLCanvasElement | null>, document: () => LevelDocument) {
  const canvas = useCanvas()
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

  useWheel(target, {
    zoom(factor, event) {
      const view = zoomView(canvas.viewOf(document()), canvas.viewport, factor, pointOf(event))
      canvas.setView(document(), view)
    },
    pan,
  })
  useEventListener(target, 'wheel', (event) => follow(event), { passive: true })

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

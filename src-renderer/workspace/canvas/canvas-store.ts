import { isSameCell, type Position } from '#core/maze/cell'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'
import { canvasParts } from './parts'
import type { Gesture, Tool, ToolInput } from './tool'
import { confineView, fitView, revealCell, type View, type Viewport } from '#drawing/view'

/** To show a cell of fewer than `tooSmall` pixels, the view zooms to `close`. */
const ZOOM = { tooSmall: 8, close: 16 }

/** The canvas as tools and commands see it: the tool, the cell pointed at, the gesture, the view. */
export const useCanvas = defineStore('canvas', () => {
  const documents = useDocuments()
  const element = shallowRef<HTMLCanvasElement | null>(null)
  const viewport = shallowRef<Viewport>({ width: 800, height: 500, ratio: 1 })

  const toolId = ref('brush')
  /** While set, it gets the presses instead of the chosen tool: for picking cells, or placing a paste. */
  const temporaryTool = shallowRef<Tool | null>(null)
  const tool = computed(
    () => temporaryTool.value ?? canvasParts.value.tools.find(({ id }) => id === toolId.value)!,
  )

  /** Under the pointer or the keyboard's cursor, whichever moved last. May lie outside the level. */
  const cell = shallowRef<Position | null>(null)
  const byKeyboard = ref(false)

  const drag = shallowRef<{ gesture: Gesture; input: ToolInput } | null>(null)

  /** Off after a press, or the preview of the next would cover what this one did. */
  const showsPreview = ref(true)
  watch([cell, tool], () => (showsPreview.value = true), { flush: 'sync' })

  function chooseTool(id: string): void {
    temporaryTool.value = null
    toolId.value = id
  }

  const focus = () => element.value?.focus()

  /** Until another tool is chosen, or the tab is left. */
  function lendTo(borrower: Tool): void {
    temporaryTool.value = borrower
    focus()
  }

  function pointAt(next: Position | null, keyboard = false): void {
    byKeyboard.value = keyboard
    if (next?.x !== cell.value?.x || next?.y !== cell.value?.y) cell.value = next
  }

  function beginGesture(input: ToolInput): void {
    finishGesture()
    showsPreview.value = false
    const gesture = tool.value.press(input)
    drag.value = gesture && { gesture, input }
  }

  function moveGesture(next: Omit<ToolInput, 'secondary'>): void {
    if (!drag.value) return
    const { gesture, input: last } = drag.value
    const sameKeys = next.shift === last.shift && next.alt === last.alt && next.ctrl === last.ctrl
    if (sameKeys && isSameCell(next.cell, last.cell)) return
    drag.value = { gesture, input: { ...next, secondary: last.secondary } }
    gesture.move(drag.value.input)
  }

  function finishGesture(): void {
    const ended = drag.value
    if (!ended) return
    drag.value = null
    showsPreview.value = false
    ended.gesture.finish()
  }

  function cancelGesture(): void {
    const ended = drag.value
    drag.value = null
    ended?.input.document.rollBack()
    ended?.gesture.cancel?.()
  }

  function viewOf(document: LevelDocument): View {
    const { view } = document.state
    return view ? confineView(view, document.level) : fitView(document.level, viewport.value)
  }

  function setView(document: LevelDocument, view: View): void {
    document.state.view = confineView(view, document.level)
  }

  /** Pans as little as it takes to have a cell in sight. */
  function reveal(document: LevelDocument, target: Position): void {
    const view = viewOf(document)
    const revealed = revealCell(view, viewport.value, target)
    if (revealed !== view) setView(document, revealed)
  }

  /** Puts the cursor on a cell, and goes there if it is out of sight or too small to see. */
  function showCell(document: LevelDocument, target: Position): void {
    const view = viewOf(document)
    const zoom = view.zoom < ZOOM.tooSmall ? ZOOM.close : view.zoom
    if (zoom !== view.zoom || revealCell(view, viewport.value, target) !== view) {
      setView(document, { x: target.x + 0.5, y: target.y + 0.5, zoom })
    }
    pointAt({ x: target.x, y: target.y }, true)
  }

  watch(
    () => documents.active,
    () => {
      finishGesture()
      temporaryTool.value = null
      pointAt(null)
    },
    { flush: 'sync' },
  )

  return {
    element,
    viewport,
    toolId,
    temporaryTool,
    tool,
    cell,
    byKeyboard,
    drag,
    showsPreview,
    chooseTool,
    lendTo,
    pointAt,
    beginGesture,
    moveGesture,
    finishGesture,
    cancelGesture,
    viewOf,
    setView,
    reveal,
    showCell,
    focus,
  }
})

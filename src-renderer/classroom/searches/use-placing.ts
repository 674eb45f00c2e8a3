import type { Position } from '#core/maze/cell'
import type { Search } from '#core/searches/search'
import { clamp, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { hasCommandKey, shortcutsFor } from '../../ui/keys'
import {
  cellAt,
  confineView,
  fitView,
  panView,
  revealCell,
  zoomView,
  type View,
  type Viewport,
} from '#drawing/view'
import { LONG_STEP, STEPS } from '../../workspace/canvas/use-cell-cursor'
import { useWheel } from '../../workspace/canvas/use-wheel'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { LEAST_END_RADIUS } from './draw-search'
import type { End, Searches } from './search-state'

const MIDDLE_BUTTON = 4

/** Moves the start, the goal and the view of a pane, by pointer and keyboard. */
export function usePlacing(
  target: Ref<HTMLCanvasElement | null>,
  viewport: Ref<Viewport | null>,
  props: { document: LevelDocument; searches: Searches; search: Search },
): void {
  const { document, searches } = props
  const { choices } = searches
  const view = () => choices.view ?? fitView(document.level, viewport.value!)
  const pointOf = ({ offsetX, offsetY }: MouseEvent) => ({ x: offsetX, y: offsetY })
  const cellOf = (event: MouseEvent) => cellAt(pointOf(event), view(), viewport.value!)
  const setView = (next: View) => (choices.view = confineView(next, document.level))
  const pan = (right: number, down: number) =>
    setView(panView(view(), viewport.value!, right, down))
  const zoom = (factor: number) => setView({ ...view(), zoom: view().zoom * factor })

  function placeOf(end: End): Position {
    const { width, [end]: cell } = props.search.question
    return { x: cell % width, y: Math.floor(cell / width) }
  }

  let dragged: End | null = null
  useEventListener(target, 'pointerdown', (event) => {
    target.value!.setPointerCapture(event.pointerId)
    if (event.button !== 0) return
    const cell = cellOf(event)
    const isOn = (end: End) =>
      Math.hypot(placeOf(end).x - cell.x, placeOf(end).y - cell.y) * view().zoom < LEAST_END_RADIUS
    const grabbed = (['goal', 'start'] as const).find(isOn)
    searches.cursor = null
    if (grabbed) dragged = grabbed
    else if (document.level.maze.contains(cell.x, cell.y))
      choices[(dragged = choices.placing)] = cell
  })
  useEventListener(target, 'pointermove', (event) => {
    if (dragged) choices[dragged] = cellOf(event)
    else if (event.buttons & MIDDLE_BUTTON) pan(-event.movementX, -event.movementY)
  })
  useEventListener(target, 'lostpointercapture', () => (dragged = null))

  useWheel(target, {
    zoom: (factor, event) => setView(zoomView(view(), viewport.value!, factor, pointOf(event))),
    pan: (right, down) => choices.view && pan(right, down),
  })

  const cursor = () => searches.cursor ?? placeOf(choices.placing)

  function moveCursor({ x, y }: Position, length: number): void {
    const { width, height } = document.level
    searches.cursor = {
      x: clamp(cursor().x + x * length, 0, width - 1),
      y: clamp(cursor().y + y * length, 0, height - 1),
    }
    if (choices.view) choices.view = revealCell(view(), viewport.value!, searches.cursor)
  }

  const KEYS: Record<string, () => unknown> = {
    S: () => (choices.start = cursor()),
    G: () => (choices.goal = cursor()),
    Enter: () => (choices[choices.placing] = cursor()),
    'Ctrl+=': () => zoom(Math.SQRT2),
    'Ctrl++': () => zoom(Math.SQRT2),
    'Ctrl+-': () => zoom(Math.SQRT1_2),
  }
  useEventListener(target, 'keydown', (event) => {
    const key = shortcutsFor(event).find((shortcut) => shortcut in KEYS)
    if (event.key in STEPS) moveCursor(STEPS[event.key], hasCommandKey(event) ? LONG_STEP : 1)
    else if (key) KEYS[key]()
    else return
    event.preventDefault()
  })
}

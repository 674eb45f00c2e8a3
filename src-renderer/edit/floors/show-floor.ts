import { floorIndexAt, floorLabel } from '#core/level/floors'
import type { Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import { watch } from 'vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { fitView, revealCell, type View } from '#drawing/view'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { announce } from '../../ui/notices'

/** A floor that would fit only in cells smaller than this is not fitted to show one of them. */
const LEAST_ZOOM = 12

/** The views that fit a floor, and go on fitting it until the user pans or zooms. */
const fitted = new WeakSet<View>()

export const isFloorFitted = ({ state: { view } }: LevelDocument): boolean =>
  view !== null && fitted.has(view)

/** The floor in the middle of the view, or -1 while all are shown. */
export function floorInView({ level, state: { view } }: LevelDocument): number {
  return view ? floorIndexAt(level.floors, view) : -1
}

function viewOfFloor(floor: Rect): View {
  const { x, y, zoom } = fitView(floor, useCanvas().viewport)
  return { x: floor.x + x, y: floor.y + y, zoom }
}

const keepFitted = perDocument((document) =>
  watch(
    [() => useCanvas().viewport, () => document.level.floors],
    () => isFloorFitted(document) && fit(document, floorInView(document)),
    { flush: 'sync' },
  ),
)

function fit(document: LevelDocument, index: number): void {
  const floor = document.level.floors[index]
  const view = floor ? viewOfFloor(floor) : null
  if (view) fitted.add(view)
  document.state.view = view
  keepFitted(document)
}

/** Fits a floor to the canvas, or all of them for -1. The keyboard's cursor keeps its place on it. */
export function showFloor(document: LevelDocument, index: number): void {
  const canvas = useCanvas()
  const { floors } = document.level
  const { cell } = canvas
  fit(document, index)
  const [from, to] = [cell && floors[floorIndexAt(floors, cell)], floors[index]]
  if (canvas.byKeyboard && cell && to) {
    const x = to.x + Math.min(cell.x - (from ?? cell).x, to.width - 1)
    canvas.pointAt({ x, y: to.y + Math.min(cell.y - (from ?? cell).y, to.height - 1) }, true)
  }
  announce(to ? floorLabel(floors, index) : 'All floors')
}

/** Goes to the floor of a cell. False if that is the one in view already, or the cell is on none. */
export function showFloorAt(document: LevelDocument, cell: Position): boolean {
  const { floors } = document.level
  const index = floorIndexAt(floors, cell)
  if (index < 0 || index === floorInView(document)) return false
  if (viewOfFloor(floors[index]).zoom >= LEAST_ZOOM) fit(document, index)
  else {
    const zoom = Math.max(LEAST_ZOOM, useCanvas().viewOf(document).zoom)
    useCanvas().setView(document, { x: cell.x + 0.5, y: cell.y + 0.5, zoom })
  }
  return true
}

/** Picking a thing of another floor, as in a list, goes to that floor and not just to its edge. */
export function followSelectionToFloors(): void {
  const [documents, canvas] = [useDocuments(), useCanvas()]
  watch(
    () => documents.active && ([documents.active, documents.active.state.selectedIds] as const),
    (now, before) => {
      if (!now || now[0] !== before?.[0]) return
      const [document, ids] = now
      if (ids.size !== 1 || floorInView(document) < 0 || !document.state.region.isEmpty) return
      const [thing] = document.selectedThings
      const view = canvas.viewOf(document)
      // One that was pressed on must stay under the pointer.
      if (!thing || (canvas.cell && !canvas.byKeyboard)) return
      if (revealCell(view, canvas.viewport, thing) !== view) showFloorAt(document, thing)
    },
    { flush: 'sync' },
  )
}

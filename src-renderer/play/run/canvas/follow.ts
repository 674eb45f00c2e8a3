import { floorIndexAt } from '#core/level/floors'
import type { Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import { watch } from 'vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import { revealCell, visibleCells, type View } from '#drawing/view'
import { useDocuments } from '../../../workspace/documents/documents-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { isFloorFitted, showFloorAt } from '../../../edit/floors/show-floor'
import { activeRun, playbackOf } from '../shown-run'

/** A hero who is smaller than `tooSmall` pixels when following begins is zoomed to `close`. */
const ZOOM = { tooSmall: 11, close: 24 }
/** The middle part of the canvas, in which the hero can move without the view moving. */
const FREE_SHARE = 0.4

const awaitingRestore = new WeakSet<LevelDocument>()

/** Editing goes on in the view that it left, unless the user has changed the run's since. */
function restoreAfterRun(document: LevelDocument, view: View | null, isUnchanged: () => boolean) {
  if (awaitingRestore.has(document)) return
  awaitingRestore.add(document)
  function restore(): void {
    awaitingRestore.delete(document)
    if (isUnchanged()) document.state.view = view
  }
  document.scope.run(() => watch(() => !playbackOf(document), restore, { once: true }))
}

const holds = (outer: Rect, inner: Rect): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height

/** Whether it shows in the upper half of the canvas. */
export function isHigh(document: LevelDocument, { y }: Position): boolean {
  return y + 0.5 < useCanvas().viewOf(document).y
}

/** Pans only if some of `area`, the hero's floor or the level, is out of sight. */
function keepInSight(document: LevelDocument, hero: Position, area: Rect): void {
  const canvas = useCanvas()
  const { viewport } = canvas
  const view = canvas.viewOf(document)
  if (holds(visibleCells(document.level, view, viewport), area))
    return canvas.reveal(document, hero)
  const [width, height] = [viewport.width * FREE_SHARE, viewport.height * FREE_SHARE]
  canvas.setView(document, revealCell(view, { ...viewport, width, height }, hero))
}

/** Keeps the followed hero in sight, from floor to floor. The user can pan away while it stands still. */
export function keepFollowedInSight(): void {
  const [documents, canvas] = [useDocuments(), useCanvas()]
  const playback = () => activeRun()?.playback
  const followed = () => playback()?.followed ?? null
  const place = () => (followed() === null ? null : playback()!.placeOf(followed()!))
  let lastFloor = -1

  watch([playback, followed, () => place()?.x, () => place()?.y], (now, before) => {
    const [document, hero] = [documents.active, place()]
    if (!document || !hero) return
    const { level, state } = document
    const { floors, width, height } = level
    const cell = { x: Math.round(hero.x), y: Math.round(hero.y) }
    const isNewHero = now[0] !== before[0] || now[1] !== before[1]
    const floor = floorIndexAt(floors, cell)
    const isNewFloor = isNewHero || floor !== lastFloor
    lastFloor = floor

    const editingView = state.view
    if (isNewFloor && showFloorAt(document, cell)) {
      restoreAfterRun(document, editingView, () => isFloorFitted(document))
    } else if (isNewHero && canvas.viewOf(document).zoom < ZOOM.tooSmall) {
      canvas.setView(document, { x: hero.x + 0.5, y: hero.y + 0.5, zoom: ZOOM.close })
      restoreAfterRun(document, editingView, () => state.view?.zoom === ZOOM.close)
    } else keepInSight(document, hero, floors[floor] ?? { x: 0, y: 0, width, height })
  })
}

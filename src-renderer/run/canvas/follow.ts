import type { Position } from '#core/maze/cell'
import { watch } from 'vue'
import { useCanvas } from '../../canvas/canvas-store'
import { revealCell, visibleCells } from '../../canvas/view'
import { useDocuments } from '../../documents/documents-store'
import type { LevelDocument } from '../../documents/level-document'
import { activeRun, playbackOf } from '../shown-run'

/** A hero who is smaller than `tooSmall` pixels when following begins is zoomed to `close`. */
const ZOOM = { tooSmall: 11, close: 24 }
/** The middle part of the canvas, in which the hero can move without the view moving. */
const FREE_SHARE = 0.4

/** Editing goes on in the view that it left, unless the user has zoomed since. */
function zoomForRun(document: LevelDocument, hero: Position): void {
  const { state } = document
  const editingView = state.view
  useCanvas().setView(document, { x: hero.x + 0.5, y: hero.y + 0.5, zoom: ZOOM.close })
  const restore = () => state.view?.zoom === ZOOM.close && (state.view = editingView)
  document.scope.run(() => watch(() => !playbackOf(document), restore, { once: true }))
}

/** Keeps the followed hero in sight. The user can pan away while it stands still. */
export function keepFollowedInSight(): void {
  const [documents, canvas] = [useDocuments(), useCanvas()]
  const playback = () => activeRun()?.playback
  const followed = () => playback()?.followed ?? null
  const place = () => (followed() === null ? null : playback()!.placeOf(followed()!))

  watch([playback, followed, () => place()?.x, () => place()?.y], (now, before) => {
    const [document, hero] = [documents.active, place()]
    if (!document || !hero) return
    const { level } = document
    const { viewport } = canvas
    const view = canvas.viewOf(document)
    const isNewHero = now[0] !== before[0] || now[1] !== before[1]
    if (isNewHero && view.zoom < ZOOM.tooSmall) return zoomForRun(document, hero)

    const visible = visibleCells(level, view, viewport)
    if (visible.width === level.width && visible.height === level.height) {
      return canvas.reveal(document, hero)
    }
    const [width, height] = [viewport.width * FREE_SHARE, viewport.height * FREE_SHARE]
    canvas.setView(document, revealCell(view, { ...viewport, width, height }, hero))
  })
}

import type { Look } from '#core/level/look'
import { Dots } from '#drawing/dots'
import type { Frame } from '#drawing/frame'
import { paletteFor, paletteOfLook } from '#drawing/palette'
import type { LevelDocument } from '../documents/level-document'
import { useSettings } from '../../ui/settings/settings-store'
import { pixelSource, type Overlay } from './overlay'
import { overlayLooksStale, shownOverlay } from './shown-overlay'

const STALE_OPACITY = 0.45
/** More cells than this are dense enough to be found by sampling. */
const MOST_LISTED_CELLS = 100_000

/** A scale starts near the color of the floor, which a look keeps in a light or a dark window. */
export function colorsOf({ scale }: Overlay, look: Look): readonly string[] {
  const { ink } = paletteOfLook(paletteFor(useSettings().isDark), look)
  return ink === paletteFor(true).ink ? scale.dark : scale.light
}

export function drawOverlay(frame: Frame, document: LevelDocument): void {
  const overlay = shownOverlay(document)
  if (!overlay) return
  const { maze, width } = frame.level
  const { cells } = overlay
  const colors = colorsOf(overlay, frame.level.look)
  const pixelAt = pixelSource(overlay, colors, maze)
  if (overlayLooksStale(document).value) frame.context.globalAlpha = STALE_OPACITY

  const dots = new Dots(frame)
  if (dots.step > 1 && cells && cells.length <= MOST_LISTED_CELLS) {
    for (let at = 0; at < cells.length; at++) {
      dots.set(cells[at] % width, Math.floor(cells[at] / width), pixelAt(cells[at]))
    }
  } else dots.sample(pixelAt)
  dots.draw()
  overlay.decorate?.(frame, colors)
}

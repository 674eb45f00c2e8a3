import type { Fragment } from '#core/edit/fragment'
import type { Position } from '#core/maze/cell'
import { Region } from '#core/maze/region'
import { rememberWith } from '#core/remember'
import type { Frame } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { outlineRegion, regionPath } from '../painting/draw-region'
import { useSettings } from '../../ui/settings/settings-store'

const tilesOf = rememberWith<Fragment, TileCache>(() => new TileCache())

/** A fragment as it would look put down on `at`. The level is not touched until it is. */
export function drawFragment(frame: Frame, fragment: Fragment, at: Position): void {
  const { context, visible, cell } = frame
  const { level } = fragment
  const shifted: Frame = {
    ...frame,
    level,
    scene: null,
    left: frame.left + at.x * cell,
    top: frame.top + at.y * cell,
    visible: Region.whole(level).clip({ ...visible, x: visible.x - at.x, y: visible.y - at.y })
      .bounds,
  }
  context.save()
  context.clip(regionPath(shifted, fragment.shape))
  const grid = useSettings().showGrid
  if (!fragment.thingsOnly) drawTerrain(shifted, tilesOf(fragment), { grid })
  drawThings(shifted)
  context.restore()
  outlineRegion(shifted, fragment.shape, 2)
}

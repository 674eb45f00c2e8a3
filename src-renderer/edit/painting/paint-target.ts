import { isGround } from '#core/edit/ground'
import { KINDS } from '#core/mechanics/kinds'
import type { Material } from '#core/edit/paint'
import type { Position } from '#core/maze/cell'
import type { Region } from '#core/maze/region'
import { line } from '#core/maze/shapes'
import { clamp } from '@vueuse/core'
import type { Frame } from '#drawing/frame'
import type { ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { refused } from '../../ui/notices'
import { usePalette } from '../palette/palette-store'
import { outlineRegion, tintRegion } from './draw-region'
import { usePaintOptions } from './paint-options'
import { reached } from '#core/edit/reach'
import { whyUnpainted } from './why-unpainted'

const ERASE: Material = { type: 'erase' }

/** What a gesture paints with, from start to end. */
export function materialAt({ level }: LevelDocument, cell: Position, erases = false): Material {
  const { paint, gold } = usePaintOptions()
  if (erases) return ERASE
  if (paint === 'gold') return { type: 'gold', amount: gold }
  if (isGround(paint)) return { type: 'ground', preset: usePalette().picked(level.types, paint)! }
  if (paint !== 'toggle') return { type: paint }
  // A drag that starts beside the level goes by the cell nearest to it.
  const [x, y] = [clamp(cell.x, 0, level.width - 1), clamp(cell.y, 0, level.height - 1)]
  return { type: level.maze.isOpen(x, y) ? 'wall' : 'floor' }
}

/** The cells that painting `shape` reaches: mirrored, on the level, and in the selection if any. */
export function reach({ level, state }: LevelDocument, shape: Region): Region {
  return reached(level, shape, state.region, usePaintOptions().mirror)
}

/** Ends a gesture as one step of undo, or says why it changed nothing. */
export function commitPaint(
  { document, cell }: ToolInput,
  label: string,
  material: Material,
): void {
  const { region } = document.state
  if (document.history.state === null) return document.commit(label)
  const problem =
    region.isEmpty || region.contains(cell.x, cell.y)
      ? whyUnpainted(document.level, cell, material)
      : 'painting stays inside the selection. Press Esc to select nothing'
  refused(problem)
}

export const HOVER_OPACITY = 0.3
export const DRAG_OPACITY = 0.8

export function previewPaint(
  frame: Frame,
  region: Region,
  material: Material,
  opacity: number,
): void {
  const color =
    material.type === 'ground'
      ? KINDS[material.preset.list].art.color
      : frame.palette[material.type === 'erase' ? 'floor' : material.type]
  tintRegion(frame, region, color, opacity)
  outlineRegion(frame, region, 1)
}

/** The square that a press would start with. */
export function previewDab(
  frame: Frame,
  cell: Position,
  document: LevelDocument,
  erases = false,
): void {
  const dab = reach(document, line(cell, cell, usePaintOptions().size))
  previewPaint(frame, dab, materialAt(document, cell, erases), HOVER_OPACITY)
}

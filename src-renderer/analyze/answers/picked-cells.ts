import type { Position } from '#core/maze/cell'
import { shallowReactive } from 'vue'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { startPicking, stopPicking } from '../../workspace/overlays/picker'

const pickedIn = perDocument(() =>
  shallowReactive<{ from?: Position; to?: Position; source?: Position }>({}),
)

/** A picked cell that a resize has cut off gives way to the default. */
function cellOr(document: LevelDocument, picked?: Position, fallback?: Position): Position | null {
  const cell = picked && document.level.maze.contains(picked.x, picked.y) ? picked : fallback
  return cell ? { x: cell.x, y: cell.y } : null
}

const heroOf = (document: LevelDocument) => document.level.heroes[chosenHero(document)]

/** Until cells are picked, a path leads from the chosen hero to the first exit. */
export function pathEnds(document: LevelDocument): { from: Position; to: Position } | null {
  const from = cellOr(document, pickedIn(document).from, heroOf(document))
  const to = cellOr(document, pickedIn(document).to, document.level.exits[0])
  return from && to && { from, to }
}

export const distanceSource = (document: LevelDocument): Position | null =>
  cellOr(document, pickedIn(document).source, heroOf(document))

/** By two clicks, or one drag. */
export function pickPathEnds(document: LevelDocument): void {
  const picked = pickedIn(document)
  let hasStart = false
  startPicking({
    label: 'Shortest Path',
    hint: 'Choose the start, and then the end.',
    press({ cell }) {
      let hasEnd = hasStart
      if (!hasStart) picked.from = cell
      picked.to = cell
      hasStart = true
      return {
        move({ cell }) {
          if (document.level.maze.contains(cell.x, cell.y)) picked.to = cell
          hasEnd = true
        },
        finish: () => hasEnd && stopPicking(),
      }
    },
  })
}

export function pickDistanceSource(document: LevelDocument): void {
  startPicking({
    label: 'Distance',
    hint: 'Choose the cell to measure from.',
    press({ cell }) {
      pickedIn(document).source = cell
      return { move() {}, finish: stopPicking }
    },
  })
}

import { THING_KINDS, type Level } from '../level/level'
import { thingsInSpan } from '../level/thing-index'
import { CLOSED, OPEN } from '../maze/maze'
import type { Region } from '../maze/region'
import type { Change } from './change'
import { patchChanges } from './describe-changes'
import { PatchBuilder } from './grid-patch'

/** `erase` leaves bare floor. Gold of 0 takes the gold away. */
export type Material =
  { readonly type: 'wall' | 'floor' | 'erase' } | { readonly type: 'gold'; readonly amount: number }

/** Walls flow around monsters, heroes and exits, and keep the gold they hide. Gold skips walls. */
export function paint(level: Level, region: Region, material: Material): Change[] {
  const { width, height } = level
  const open = level.maze.cells
  const cells = new PatchBuilder(open)
  const gold = new PatchBuilder(level.terrain.gold)

  const paintGold = (start: number, end: number, amount: number) => {
    for (let index = start; index < end; index++) if (open[index]) gold.set(index, amount)
  }

  region.forEachSpan((y, left, right) => {
    if (y < 0 || y >= height) return
    let start = y * width + Math.max(left, 0)
    const end = y * width + Math.min(right, width)
    if (material.type === 'gold') return paintGold(start, end, material.amount)
    // Erasing a wall uncovers its gold; only gold in sight goes.
    if (material.type === 'erase') paintGold(start, end, 0)
    if (material.type !== 'wall') return cells.fill(start, end, OPEN)
    const taken = THING_KINDS.flatMap((kind) => thingsInSpan(level.things(kind), y, left, right))
    for (const { x } of taken.sort((a, b) => a.x - b.x)) {
      const index = y * width + x
      cells.fill(start, index, CLOSED)
      start = index + 1
    }
    cells.fill(start, end, CLOSED)
  })
  return [...patchChanges('cells', cells), ...patchChanges('gold', gold)]
}

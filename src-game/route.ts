import { thingsAt } from '#core/level/thing-index'
import type { Position } from '#core/maze/cell'
import { DIRECTIONS } from '#core/maze/directions'
import type { Move } from '#core/maze/move'
import type { Attempt } from './attempt'
import { dangersAt } from './costs'

/** Far more than a screen shows. */
const MOST_CELLS_SEARCHED = 10_000

/**
 * The way to a tapped cell, or null. Short of that cell it does nothing that could be regretted: it
 * takes no item, key, fight, trap, portal or exit.
 */
export function routeTo(attempt: Attempt, goal: Position, hasFog: boolean): Move[] | null {
  const { level, play, seen } = attempt
  const { maze } = level
  const isPlain = ({ x, y }: Position) =>
    dangersAt(attempt, { x, y }).length === 0 &&
    !play.now.doorAt(x, y) &&
    !play.now.itemAt(x, y) &&
    thingsAt(level.portals, x, y).length + thingsAt(level.exits, x, y).length === 0

  const ways = new Map([[maze.indexOf(attempt.hero.x, attempt.hero.y), '']])
  for (const [cell, way] of ways) {
    if (ways.size > MOST_CELLS_SEARCHED) break
    const from = maze.positionOf(cell)
    for (const { dx, dy, letter } of DIRECTIONS) {
      const to = { x: from.x + dx, y: from.y + dy }
      if (!maze.isOpen(to.x, to.y)) continue
      const next = maze.indexOf(to.x, to.y)
      if (ways.has(next) || (hasFog && !seen[next])) continue
      if (to.x === goal.x && to.y === goal.y) return [...(way + letter)] as Move[]
      if (isPlain(to)) ways.set(next, way + letter)
    }
  }
  return null
}

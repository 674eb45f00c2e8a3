import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import { scriptMoves } from '../../level/script'
import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import { sideOf } from '../../maze/move'
import { mayStep } from '../../simulation/search/relaxed-ways'
import { Board } from '../../simulation/state/board'
import { FIXTURES } from '../../simulation/state/tiles'
import { at, thingAt } from '../phrases'
import { problems, type Problem } from './problem'

/** Of all routes together. Past it, each is followed for its first round only. */
const MOST_STEPS = 10_000_000

export function patrolProblems(level: Level): Problem[] {
  const patrols = level.monsters.filter(({ movement }) => movement === 'patrol')
  if (patrols.length === 0) return []
  const board = new Board(level)
  let stepsLeft = MOST_STEPS

  /** The first cell that it can never step into. A round that does not end where it began comes to one. */
  function wallOnRoute({ x, y, route }: Monster): Position | null {
    const sides = Array.from(scriptMoves(route).replaceAll('.', ''), sideOf)
    const start = level.maze.indexOf(x, y)
    let cell = start
    do {
      for (const side of sides) {
        const isOpen = mayStep(board, cell, side)
        x += DIRECTIONS[side].dx
        y += DIRECTIONS[side].dy
        cell += board.offsets[side]
        if (!isOpen || (board.tiles[cell] & FIXTURES && board.fixtureAt(cell).play.isForHeroes))
          return { x, y }
      }
    } while (cell !== start && (stepsLeft -= sides.length) > 0)
    return null
  }

  const blocked = patrols.flatMap((monster) => {
    const wall = wallOnRoute(monster)
    return wall ? { x: monster.x, y: monster.y, monster, wall } : []
  })
  return problems(
    'patrol-blocked',
    blocked,
    ({ monster, wall }) =>
      `the route of ${thingAt(monster)} is barred ${at(wall)}, where it will wait for good`,
  )
}

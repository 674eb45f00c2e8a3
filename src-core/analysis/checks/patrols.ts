import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import { scriptMoves } from '../../level/script'
import { valuesOf } from '../../level/thing'
import { thingsAt } from '../../level/thing-index'
import type { AnyThing } from '../../level/things'
import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import { sideOf, WAIT } from '../../maze/move'
import { kindOf, THING_KINDS } from '../../mechanics/kinds'
import { at, thingAt } from '../phrases'
import { problems, type Problem } from './problem'

const isForGood = (thing: AnyThing): boolean => {
  const { isForHeroes, isWall } = kindOf(thing.kind).play
  return isForHeroes ?? (isWall === true && !valuesOf(thing).when)
}
const BARRING = THING_KINDS.filter(
  (kind) => kindOf(kind).play.isForHeroes ?? kindOf(kind).play.isWall,
)

/** The first cell of one round of its route that it can never enter. */
function wallOnRoute(level: Level, monster: Monster): Position | null {
  let { x, y } = monster
  for (const move of scriptMoves(monster.route)) {
    if (sideOf(move) === WAIT) continue
    x += DIRECTIONS[sideOf(move)].dx
    y += DIRECTIONS[sideOf(move)].dy
    if (!level.maze.isOpen(x, y)) return { x, y }
    if (BARRING.some((kind) => thingsAt<AnyThing>(level[kind], x, y).some(isForGood)))
      return { x, y }
  }
  return null
}

export function patrolProblems(level: Level): Problem[] {
  const blocked = level.monsters.flatMap((monster) => {
    const wall = monster.movement === 'patrol' && wallOnRoute(level, monster)
    return wall ? { x: monster.x, y: monster.y, monster, wall } : []
  })
  return problems(
    'patrol-blocked',
    blocked,
    ({ monster, wall }) =>
      `the route of ${thingAt(monster)} is barred ${at(wall)}, where it will wait for good`,
  )
}

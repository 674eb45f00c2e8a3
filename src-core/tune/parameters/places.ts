import { floorIndexAt } from '../../level/floors'
import { isLanding } from '../../edit/links'
import { cellsOfRoute } from '../../edit/patrol'
import { THING_KINDS, type AnyThing, type Level } from '../../level/level'
import { firstAt } from '../../level/thing-index'
import { stepsApart, type Position } from '../../maze/cell'
import type { Rect } from '../../maze/region'
import { FIXTURE } from '../../mechanics/kind'
import { kindOf } from '../../mechanics/kinds'
import type { Random } from '../../random'
import type { Tweak } from '../tweak'
import type { Ground } from './ground'
import { FRAME_COST, type Parameter } from './parameter'

const TRIES = 30
/** A move of so many cells is half as large as any can be. */
const MIDDLING_MOVE = 5
const WALL_COST = 1.5

const within = (rect: Rect, { x, y }: Position, margin = 0): boolean =>
  Math.min(x - rect.x, y - rect.y, rect.x + rect.width - 1 - x, rect.y + rect.height - 1 - y) >=
  margin

const floorAt = ({ floors }: Level, at: Position): Rect | undefined =>
  floors[floorIndexAt(floors, at)]

/** Whether nothing lies on the cell, nor arrives there. */
const isBare = (level: Level, at: Position): boolean =>
  level.terrain.gold[level.maze.indexOf(at.x, at.y)] === 0 &&
  THING_KINDS.every((kind) => !firstAt(level.things(kind), at.x, at.y)) &&
  !isLanding(level, at)

const beside = ({ x, y }: Position, reach: number, random: Random): Position => ({
  x: x - reach + random.below(2 * reach + 1),
  y: y - reach + random.below(2 * reach + 1),
})

function placeParameter(
  ground: Ground,
  id: string,
  from: Position,
  tweak: (to: Position) => Tweak,
  surcharge = 0,
): Parameter {
  const { level } = ground
  const { maze } = level
  const fits = (to: Position) =>
    maze.isOpen(to.x, to.y) &&
    ground.allows(to) &&
    floorAt(level, to) === floorAt(level, from) &&
    isBare(level, to)
  return {
    id,
    present: maze.indexOf(from.x, from.y),
    isTrodden: ground.isTrodden(from),
    step(current, random) {
      const isNear = random.below(3) > 0
      for (let tries = 0; tries < TRIES; tries++) {
        const to = isNear
          ? beside(maze.positionOf(current), 1 + random.below(3), random)
          : ground.somewhere(random, 0.7)
        if (fits(to)) return maze.indexOf(to.x, to.y)
      }
      return current
    },
    cost(cell) {
      const distance = stepsApart(maze.positionOf(cell), from)
      return 1 + surcharge + distance / (distance + MIDDLING_MOVE)
    },
    tweak: (cell) => tweak(maze.positionOf(cell)),
  }
}

/** Patrols and all fixtures but traps are drawn to fit their walls, and only the first hero plays. */
const canMove = (thing: AnyThing, index: number): boolean =>
  thing.kind === 'monsters'
    ? thing.movement !== 'patrol'
    : thing.kind === 'heroes'
      ? index === 0
      : thing.kind === 'traps' || kindOf(thing.kind).slot !== FIXTURE

/** The places of things and of gold. Each goes to a bare cell of its own floor. */
export function placeParameters(ground: Ground): Parameter[] {
  const things = THING_KINDS.flatMap((list) =>
    ground.level.things(list).flatMap((thing, index) => {
      if (!canMove(thing, index) || !ground.holds(thing)) return []
      const from = { x: thing.x, y: thing.y }
      const surcharge = list === 'heroes' || list === 'exits' ? FRAME_COST : 0
      const tweak = (to: Position): Tweak => ({ change: 'place', list, index, from, to })
      return [placeParameter(ground, `place ${list} ${index}`, from, tweak, surcharge)]
    }),
  )
  const piles = ground.piles().map((from) => {
    const tweak = (to: Position): Tweak => ({ change: 'gold-place', from, to })
    return placeParameter(ground, `place gold ${from.x} ${from.y}`, from, tweak)
  })
  return [...things, ...piles]
}

/** Draws a cell whose wall may be raised or taken down. There are too many to list beforehand. */
export function wallParameters(ground: Ground): (random: Random) => Parameter | null {
  const { level } = ground
  const { maze } = level
  const whole = { x: 0, y: 0, width: maze.width, height: maze.height }
  const patrolled = new Set(
    level.monsters
      .filter(({ movement }) => movement === 'patrol')
      .flatMap((monster) => cellsOfRoute(level, monster, monster.route))
      .map(({ x, y }) => maze.indexOf(x, y)),
  )
  const made = new Map<number, Parameter>()

  function canChange(at: Position): boolean {
    if (!ground.region?.contains(at.x, at.y) || !isBare(level, at)) return false
    if (maze.isOpen(at.x, at.y)) return !patrolled.has(maze.indexOf(at.x, at.y))
    // The rim of a level or a floor stays whole.
    const room = level.floors.length > 0 ? floorAt(level, at) : whole
    return !!room && within(room, at, 1) && touchesFloor(at)
  }
  const touchesFloor = ({ x, y }: Position): boolean =>
    [-1, 1].some((by) => maze.isOpen(x + by, y) || maze.isOpen(x, y + by))

  return (random) => {
    for (let tries = 0; tries < TRIES; tries++) {
      const at = beside(ground.somewhere(random, 0.7), random.below(2), random)
      if (!canChange(at)) continue
      const cell = maze.indexOf(at.x, at.y)
      const isOpen = maze.isOpen(at.x, at.y)
      if (made.has(cell)) return made.get(cell)!
      const parameter: Parameter = {
        id: `wall ${cell}`,
        present: 0,
        isTrodden: true,
        step: (current) => 1 - current,
        cost: () => WALL_COST,
        tweak: () => ({ change: 'wall', at, to: isOpen ? 'wall' : 'floor' }),
      }
      made.set(cell, parameter)
      return parameter
    }
    return null
  }
}

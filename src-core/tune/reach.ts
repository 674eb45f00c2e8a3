import { UNREACHABLE } from '../analysis/distances'
import { distancesFrom } from '../analysis/level-paths'
import { hasPlainWays } from '../level/is-puzzle'
import { THING_KINDS, type AnyThing, type Level } from '../level/level'
import { valuesOf } from '../level/thing'
import { MOVES } from '../maze/move'
import { byKind } from '../mechanics/kinds'
import { Simulation } from '../simulation/simulation'
import { variantOf } from '../simulation/variant'

/** What the first hero can come to, if nothing hurts it and every door is open. */
export interface Reach {
  /** Each thing, and then each sender with the gates shut. */
  readonly things: readonly boolean[]
  readonly piles: number
}

/** The level with nothing absent or deadly in it, and without these. */
function eased(level: Level, ...gone: string[]): Level {
  const present = (thing: AnyThing) => (valuesOf(thing).when ? thing.with({ when: '' }) : thing)
  const lists = byKind((kind) =>
    ['monsters', 'traps', 'doors', ...gone].includes(kind) ? [] : level.things(kind).map(present),
  )
  return variantOf(level, {
    ...(lists as unknown as Level),
    heroes: [level.heroes[0].with({ behavior: 'random' })],
  })
}

/** By the engine's own steps, in any of these levels: 1 for a cell that one ends on, or uses. */
function cellsReached(levels: readonly Level[]): Uint8Array {
  const [{ maze, heroes }] = levels
  const runs = levels.map((level) => new Simulation(level, 0))
  const [reached, stoodOn] = [0, 1].map(() => new Uint8Array(maze.cells.length))
  const queue = [{ x: heroes[0].x, y: heroes[0].y }]
  for (const from of queue) {
    for (const run of runs) {
      for (const move of MOVES) {
        const { does, end, meets } = run.preview(0, move, from)
        const cell = maze.indexOf(end.x, end.y)
        for (const { x, y } of meets) reached[maze.indexOf(x, y)] = 1
        if (does !== 'walk' || stoodOn[cell]) continue
        reached[cell] = stoodOn[cell] = 1
        queue.push(end)
      }
    }
  }
  return reached
}

/** Gates and blocks count both as there and as gone, since they bar a way but also stop a slide. */
function inPuzzle(level: Level) {
  const shut = eased(level)
  const cells = cellsReached([shut, eased(level, 'gates', 'blocks', 'pits')])
  // What opens a gate must not come to lie behind it.
  const beforeGates = cellsReached([shut, eased(level, 'blocks', 'pits')])
  return {
    hasCell: (cell: number) => cells[cell] === 1,
    hasThing: (thing: AnyThing) =>
      thing.kind === 'ice' || cells[level.maze.indexOf(thing.x, thing.y)] === 1,
    senders: THING_KINDS.flatMap((kind) => level.things(kind))
      .filter((thing) => valuesOf(thing).sends)
      .map(({ x, y }) => beforeGates[level.maze.indexOf(x, y)] === 1),
  }
}

function inDungeon(level: Level) {
  const { maze } = level
  const { distances } = distancesFrom(level, level.heroes[0])
  const hasCell = (cell: number) => distances[cell] !== UNREACHABLE
  const has = (x: number, y: number) => maze.contains(x, y) && hasCell(maze.indexOf(x, y))
  // Nobody comes to stand on a portal.
  const hasThing = ({ kind, x, y }: AnyThing) =>
    kind === 'portals' ? [-1, 1].some((by) => has(x + by, y) || has(x, y + by)) : has(x, y)
  return { hasCell, hasThing, senders: [] }
}

export function reachIn(level: Level): Reach {
  const { hasCell, hasThing, senders } = hasPlainWays(level) ? inDungeon(level) : inPuzzle(level)
  const { gold } = level.terrain
  let piles = 0
  for (let cell = 0; cell < gold.length; cell++) if (gold[cell] > 0 && hasCell(cell)) piles++
  return {
    things: [...THING_KINDS.flatMap((kind) => level.things(kind).map(hasThing)), ...senders],
    piles,
  }
}

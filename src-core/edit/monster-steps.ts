// Asks the engine where a monster can step, on small boards, so that a huge level costs no more.
import { Level, THING_KINDS, type AnyThing, type ThingLists } from '../level/level'
import { perLists } from '../level/per-lists'
import { canHear } from '../level/wired'
import type { Position } from '../maze/cell'
import { DIRECTIONS } from '../maze/directions'
import { Region } from '../maze/region'
import { FIXTURE } from '../mechanics/kind'
import { byKind, KINDS } from '../mechanics/kinds'
import { Board } from '../simulation/state/board'
import { RunState } from '../simulation/state/run-state'
import { NOWHERE, type Steps } from '../simulation/state/steps'
import { placedIn } from './things-in'

const CHUNK = 32
/** With the cells around it, which a step from its rim reaches. */
const SIDE = CHUNK + 2

const BUILT = THING_KINDS.filter((kind) => KINDS[kind].slot === FIXTURE || kind === 'blocks')

/** Gives whether a monster can step from a cell through a side, among the things that `counts`. */
function stepsAmong(counts: (thing: AnyThing) => boolean) {
  const boardsOf = perLists(BUILT, () => new Map<string, Steps>())

  function lay(level: Level, corner: Position): Steps {
    const region = Region.fromRect({ ...corner, width: SIDE, height: SIDE }).within(level)
    const onBoard = (thing: AnyThing) => {
      const at = { x: thing.x - corner.x, y: thing.y - corner.y }
      return thing.copy({ ...at, ...(thing.kind === 'portals' && { to: at }) })
    }
    const lists = byKind((kind) =>
      BUILT.includes(kind) ? placedIn(level.things(kind), region).filter(counts).map(onBoard) : [],
    ) as ThingLists
    const state = new RunState(new Board(Level.blank(SIDE, SIDE, lists)))
    return state.steps
  }

  return (level: Level, { x, y }: Position, side: number): boolean => {
    if (!level.maze.isOpen(x + DIRECTIONS[side].dx, y + DIRECTIONS[side].dy)) return false
    const corner = { x: x - (x % CHUNK) - 1, y: y - (y % CHUNK) - 1 }
    const [boards, key] = [boardsOf(level), `${corner.x} ${corner.y}`]
    if (!boards.has(key)) boards.set(key, lay(level, corner))
    return boards.get(key)!.monsterStep((y - corner.y) * SIDE + x - corner.x, side) !== NOWHERE
  }
}

/** A patrol waits for it, and goes on when a signal has taken it away. */
const comesAndGoes = (thing: AnyThing) =>
  canHear(thing) && thing.when !== '' && !KINDS[thing.kind].play.isForHeroes

/** While every door is locked, and every block where it starts. */
export const canStep = stepsAmong((thing) => !comesAndGoes(thing))

/** Once those are out of the way too. */
export const canEverStep = stepsAmong(
  (thing) => !comesAndGoes(thing) && thing.kind !== 'doors' && thing.kind !== 'blocks',
)

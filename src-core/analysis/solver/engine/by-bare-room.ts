// Where plates must all hold a block before a level can be won, the Sokoban search can go ahead of
// the engine's, in a room with nothing but the walls, those plates and the blocks.
import { featuresUpTo, understands } from '../../../level/features'
import { sideOf } from '../../../maze/move'
import { barredWithout, type Demand } from '../../../simulation/search/bounds'
import { GOES_ON, LoneRun } from '../../../simulation/search/lone-run'
import type { Work } from '../../../work'
import type { Win } from '../method'
import { cheapestWin, solveSokoban, type Sokoban } from '../sokoban/solve-sokoban'
import type { EngineSearch } from './engine-search'
import { FewestTurns, type Standing } from './goals'

/** Whether all else in a level only ever hinders, so that a room that cannot be won is a proof. */
const isBoundByBareRoom = understands(
  ...featuresUpTo(2, ['heroes', 'exits', 'monsters', 'items', 'doors', 'traps']),
  ...`heroes.gold heroes.keys monsters.bounty monsters.sends monsters.when monsters.movement=stalk
    items.sends items.when exits.when traps.when gates gates.when levers levers.sends
    signs signs.sends signs.when plates plates.heavy plates.sends blocks`.split(/\s+/),
)

/** Null if no plates stand between the start and a win. */
function bareRoomOf(search: EngineSearch): (Sokoban & { readonly demand: Demand }) | null {
  const { board, bounds } = search
  const options = search.optionsWith()
  if (bounds.demands.length === 0 || !LoneRun.fits(board, options)) return null
  const run = new LoneRun(board, options)
  const { state, hero } = run
  if (run.begin() !== GOES_ON) return null
  const demand = bounds.demands.find((each) => bounds.applies(each, state, hero))
  if (!demand) return null
  const { width, height, cells } = board.maze
  const open = cells.slice()
  for (const { kind, cell } of demand.wire ? barredWithout(board, demand.wire) : [])
    if (kind !== 'exits') open[cell] = 0
  const blocks = [...state.blocks.cells].filter((cell) => cell >= 0)
  const plates = demand.plates.map(({ cell }) => cell)
  return { width, height, open, hero: state.cells[hero], blocks, plates, demand }
}

export function* winByBareRoom(search: EngineSearch): Work<Win | null | undefined> {
  const room = bareRoomOf(search)
  const answer = room && (yield* solveSokoban(room, search.budget))
  if (answer?.reason && isBoundByBareRoom(search.wholeLevel)) return null
  const win = answer?.script && (yield* search.anyWin({ opening: answer.script }))
  if (win) return yield* search.asPlayed(win)
}

export function* beatByBareRoom(search: EngineSearch, standing: Standing): Work<true | undefined> {
  const room = bareRoomOf(search)
  if (!room) return
  const first = yield* winByBareRoom(search)
  if (first === null) return true
  if (first) standing.offer(first.script)

  // The opening with the fewest turns, were nothing in the way from its end to an exit.
  const { board, bounds, budget } = search
  const { length } = room.open
  const toExit = bounds.toExit?.map((steps) => Math.min(steps, length)) ?? new Int32Array(length)
  const penalties = toExit.map((steps) => steps - room.demand.afterward)
  const opening = yield* cheapestWin(room, penalties, budget)
  if (opening === undefined) return
  const end = [...opening].reduce((cell, move) => cell + board.offsets[sideOf(move)], room.hero)
  if (isBoundByBareRoom(search.wholeLevel))
    standing.bound = Math.min(standing.bound, -(opening.length + toExit[end]))

  const rest = {
    get best() {
      return standing.best + opening.length
    },
    bound: standing.bound + opening.length,
    offer: (script: string) => standing.offer(opening + script),
  }
  yield* search.run({ opening }, [], (run, guide) => new FewestTurns(run, guide, rest))
  return standing.best >= standing.bound || undefined
}

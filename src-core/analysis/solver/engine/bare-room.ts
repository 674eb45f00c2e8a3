// Where plates must all hold a block before a level can be won, the Sokoban search can go ahead of
// the engine's, in a room with nothing but the walls, those plates and the blocks.
import { featuresUpTo, understands } from '../../../level/features'
import { sideOf } from '../../../maze/move'
import { barredWithout, type Bounds, type Demand } from '../../../simulation/search/bounds'
import { GOES_ON, type LoneRun } from '../../../simulation/search/lone-run'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import {
  cheapestWin,
  solveSokoban,
  type Sokoban,
  type SokobanAnswer,
} from '../sokoban/solve-sokoban'

/** Whether all else in a level only ever hinders, so that a room that cannot be won is a proof. */
export const isBoundByBareRoom = understands(
  ...featuresUpTo(2, ['heroes', 'exits', 'monsters', 'items', 'doors', 'traps']),
  ...`heroes.gold heroes.keys monsters.bounty monsters.sends monsters.when monsters.movement=stalk
    items.sends items.when exits.when traps.when gates gates.when levers levers.sends
    signs signs.sends signs.when plates plates.heavy plates.sends blocks`.split(/\s+/),
)

const FIRST_WORK = 1_000_000
const MOST_WORK = 300_000_000

export interface BareRoom extends Sokoban {
  readonly demand: Demand
}

/** For a run that has not begun. Null if no plates stand between it and a win. */
export function bareRoomOf(run: LoneRun, bounds: Bounds): BareRoom | null {
  const { board, state, hero } = run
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

/** That search cannot pause, so it starts again with more each time. */
export function* winBareRoom(room: Sokoban, budget: Budget): Work<SokobanAnswer | undefined> {
  for (let work = FIRST_WORK; work < MOST_WORK; work *= 4) {
    const answer = budget.attempt(() => solveSokoban(room, budget, { anyWin: true }), work)
    yield
    if (answer && (answer.isImpossible || answer.script !== null)) return answer
  }
}

/** The opening with the fewest `turns`, were nothing in the way from its end to an exit. */
export function* quickestOpening(
  room: BareRoom,
  { toExit }: Bounds,
  offsets: Int32Array,
  budget: Budget,
): Work<{ opening: string; turns: number } | undefined> {
  const { open, demand } = room
  const rest = toExit?.map((steps) => Math.min(steps, open.length)) ?? new Int32Array(open.length)
  const penalties = rest.map((steps) => steps - demand.afterward)
  const opening = yield* cheapestWin(room, penalties, budget)
  if (opening === undefined) return
  const end = [...opening].reduce((cell, move) => cell + offsets[sideOf(move)], room.hero)
  return { opening, turns: opening.length + rest[end] }
}

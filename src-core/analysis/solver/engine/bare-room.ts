// Where plates must all hold a block before a level can be won, the Sokoban search can go ahead of
// the engine's, in a room with nothing but the walls, those plates and the blocks.
import { featuresUpTo, understands } from '../../../level/features'
import { barredWithout, type Bounds } from '../../../simulation/search/bounds'
import { GOES_ON, type LoneRun } from '../../../simulation/search/lone-run'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import { solveSokoban, type Sokoban, type SokobanAnswer } from '../sokoban/solve-sokoban'

/** Whether all else in a level only ever hinders, so that a room that cannot be won is a proof. */
export const isBoundByBareRoom = understands(
  ...featuresUpTo(2, ['heroes', 'exits', 'monsters', 'items', 'doors', 'traps']),
  ...`heroes.gold heroes.keys monsters.bounty monsters.sends monsters.when monsters.movement=stalk
    items.sends items.when exits.when traps.when gates gates.when levers levers.sends
    signs signs.sends signs.when plates plates.heavy plates.sends blocks`.split(/\s+/),
)

const FIRST_WORK = 1_000_000
const MOST_WORK = 300_000_000

/** For a run that has not begun. Null if no plates stand between it and a win. */
export function bareRoomOf(run: LoneRun, bounds: Bounds): Sokoban | null {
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
  return { width, height, open, hero: state.cells[hero], blocks, plates }
}

/** That search cannot pause, so it starts again with more each time. */
export function* solveBareRoom(
  room: Sokoban,
  budget: Budget,
  anyWin: boolean,
): Work<SokobanAnswer | undefined> {
  let answer: SokobanAnswer | undefined
  for (let work = FIRST_WORK; work < MOST_WORK; work *= 4) {
    answer = budget.attempt(() => solveSokoban(room, budget, { anyWin }), work)
    yield
    if (answer && (answer.isImpossible || answer.isShortest || (anyWin && answer.script))) break
  }
  return answer
}

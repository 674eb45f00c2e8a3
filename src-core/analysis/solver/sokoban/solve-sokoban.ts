import type { Work } from '../../../work'
import { Budget } from '../../budget'
import type { Reason } from '../reason'
import { TwoWaySearch } from './two-way-search'
import { BlockBoard } from './block-board'
import { FewestMoves } from './fewest-moves'
import { SpotMap, type Sokoban } from './spot-map'
import { BlockGoal } from './block-goal'
import { findDeadlock, findShortage, NO_ORDER } from './reasons'
import { scriptOfPushes } from './script'
import type { PushTrail } from './search-tree'
import { Vicinity } from './vicinity'

export type { Sokoban }

/** A script is empty if every plate begins with a block. A reason is a proof that there is no win. */
export type SokobanAnswer =
  | { readonly script: string; readonly isShortest: boolean; readonly reason?: undefined }
  | { readonly script?: undefined; readonly isShortest?: undefined; readonly reason: Reason }

/** The work of one search before another has its turn. Most small levels end within the first. */
const TURN = 400_000
/** An array that grows is there twice for a moment, so these keep the whole well within 1 GiB. */
const MOST_BYTES = { proof: 400 * 2 ** 20, anyWin: 160 * 2 ** 20, shorterWin: 24 * 2 ** 20 }
/** Past these, the floor alone or the pushes of one state would take too much of it. */
const MOST_OPEN_CELLS = 2 ** 22
const MOST_BLOCKS = 2000
/** Once there is a win, one turn in so many goes to shortening it. */
const TURNS_TO_SHORTEN = 3

/**
 * Puts a block on every plate. Undefined if the level is too large, or memory runs out first.
 * @param onWin With it, the search goes on to the fewest moves, and tells of each better win.
 */
export function* solveSokoban(
  level: Sokoban,
  budget: Budget,
  onWin?: (script: string) => void,
): Work<SokobanAnswer | undefined> {
  const goal = goalOf(level, budget)
  if (!(goal instanceof BlockGoal)) return goal && { reason: goal }
  const proof = new FewestMoves(goal)
  const { trail, isShortest = false } = yield* findFirstWin(goal, proof)
  if (!trail) return trail === null ? { reason: NO_ORDER } : undefined
  const script = spell(goal.board.floor, trail)
  onWin?.(script)
  if (isShortest || !onWin) return { script, isShortest }
  return yield* shorten(goal, proof, trail, script, onWin)
}

/** The win with the fewest moves, counting a penalty for the cell that it ends on. */
export function* cheapestWin(
  level: Sokoban,
  penalties: Int32Array,
  budget: Budget,
): Work<string | undefined> {
  const goal = goalOf(level, budget)
  if (!(goal instanceof BlockGoal)) return
  const search = Object.assign(new FewestMoves(goal), { penalties })
  for (; search.bytes < MOST_BYTES.anyWin; yield) {
    const trail = search.advance(TURN)
    if (trail !== undefined) return trail ? spell(goal.board.floor, trail) : undefined
  }
}

const isTooLarge = ({ open, blocks }: Sokoban): boolean =>
  blocks.length > MOST_BLOCKS ||
  (open.length > MOST_OPEN_CELLS && open.filter((isOpen) => isOpen).length > MOST_OPEN_CELLS)

/** What to search for, or why no search is needed. Undefined if the level is too large. */
function goalOf(level: Sokoban, budget: Budget): BlockGoal | Reason | undefined {
  if (isTooLarge(level)) return
  const floor = new SpotMap(level, budget)
  const shortage = findShortage(level, floor)
  if (shortage) return shortage
  const goal = new BlockGoal(new BlockBoard(floor, budget), 'push')
  return findDeadlock(level, goal) ?? goal
}

/** A win that has been found is spelled out even if the budget has just ended. */
const spell = (floor: SpotMap, trail: PushTrail): string =>
  scriptOfPushes(new BlockBoard(floor, new Budget()), trail)

function* findFirstWin(
  goal: BlockGoal,
  proof: FewestMoves,
): Work<{ trail?: PushTrail | null; isShortest?: true }> {
  for (let greedy: TwoWaySearch | undefined; ; yield) {
    const canProve = proof.bytes < MOST_BYTES.proof
    const proven = canProve ? proof.advance(TURN) : undefined
    if (proven !== undefined) return { trail: proven, isShortest: true }
    greedy ??= new TwoWaySearch(goal)
    if (greedy.bytes < MOST_BYTES.anyWin) {
      const trail = greedy.advance(2 * TURN)
      if (trail !== undefined) return { trail }
    } else if (!canProve) return {}
  }
}

function* shorten(
  goal: BlockGoal,
  proof: FewestMoves,
  trail: PushTrail,
  script: string,
  onWin: (script: string) => void,
): Work<SokobanAnswer> {
  const keep = (found: PushTrail) => onWin((script = spell(goal.board.floor, (trail = found))))
  let reach = 1
  const searchNearby = () => new FewestMoves(goal, new Vicinity(goal.board, trail, reach))
  let shorter = searchNearby()
  for (let turn = 1; ; turn++, yield) {
    proof.movesToBeat = shorter.movesToBeat = script.length
    const canProve = proof.bytes < MOST_BYTES.proof
    const canShorten = shorter.bytes < MOST_BYTES.shorterWin
    if (canShorten && (turn % TURNS_TO_SHORTEN === 0 || !canProve)) {
      const found = shorter.advance(TURN)
      if (found === undefined) continue
      if (found) keep(found)
      else reach++
      shorter = searchNearby()
    } else if (canProve) {
      const found = proof.advance(TURN)
      if (found) keep(found)
      if (found !== undefined) return { script, isShortest: true }
    } else return { script, isShortest: false }
  }
}

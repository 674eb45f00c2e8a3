import type { Work } from '../../../work'
import { Budget } from '../../budget'
import { TwoWaySearch } from './two-way-search'
import { BlockBoard } from './block-board'
import { FewestMoves } from './fewest-moves'
import { SpotMap, type Sokoban } from './spot-map'
import { BlockGoal } from './block-goal'
import { findDeadlock, findShortage, NO_ORDER, type SokobanReason } from './reasons'
import { scriptOf } from './script'
import type { PushTrail } from './search-tree'
import { Vicinity } from './vicinity'

export type { Sokoban, SokobanReason }

export interface SokobanAnswer {
  /** The best win found. It is empty if every plate begins with a block. */
  readonly script: string | null
  /** It is proven that no win takes fewer moves. */
  readonly isShortest: boolean
  /** It is proven that there is no win. */
  readonly isImpossible: boolean
  readonly reason: SokobanReason | null
}

export interface SokobanOptions {
  /** Ends the search at the first win. */
  readonly anyWin?: boolean
  /** Hears of each win that is not yet proven the shortest. */
  readonly onWin?: (script: string) => void
}

/** The work of one search before another has its turn. Most small levels end within the first. */
const TURN = 400_000
/** An array that grows is there twice for a moment, so these keep the whole well within 1 GiB. */
const MOST_BYTES = { proof: 400 * 2 ** 20, anyWin: 160 * 2 ** 20, shorterWin: 24 * 2 ** 20 }
/** Past these, the floor alone or the pushes of one state would take too much of it. */
const MOST_OPEN_CELLS = 2 ** 22
const MOST_BLOCKS = 2000
/** Once there is a win, one turn in so many goes to shortening it. */
const TURNS_TO_SHORTEN = 3

const unproven = (script: string | null): SokobanAnswer => ({
  script,
  isShortest: false,
  isImpossible: false,
  reason: null,
})
const shortest = (script: string): SokobanAnswer => ({ ...unproven(script), isShortest: true })
const impossible = (reason: SokobanReason): SokobanAnswer => ({
  ...unproven(null),
  isImpossible: true,
  reason,
})

/** Puts a block on every plate in the fewest moves, or else as well as the budget allows. */
export function solveSokoban(
  level: Sokoban,
  budget: Budget,
  { anyWin, onWin }: SokobanOptions = {},
): SokobanAnswer {
  let best = unproven(null)
  budget.attempt(() => {
    for (best of answers(level, budget)) {
      if (best.script === null || best.isShortest) return
      onWin?.(best.script)
      if (anyWin) return
    }
  })
  return best
}

/** The win with the fewest moves, counting a penalty for the cell that it ends on. */
export function* cheapestWin(
  level: Sokoban,
  penalties: Int32Array,
  budget: Budget,
): Work<string | undefined> {
  if (isTooLarge(level)) return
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

/** What to search for, or why no search is needed. */
function goalOf(level: Sokoban, budget: Budget): BlockGoal | SokobanReason {
  const floor = new SpotMap(level, budget)
  const shortage = findShortage(level, floor)
  if (shortage) return shortage
  const goal = new BlockGoal(new BlockBoard(floor, budget), 'push')
  return findDeadlock(level, goal) ?? goal
}

/** Ever better answers. */
function* answers(level: Sokoban, budget: Budget): Generator<SokobanAnswer, void> {
  if (isTooLarge(level)) return
  const goal = goalOf(level, budget)
  if (!(goal instanceof BlockGoal)) return yield impossible(goal)

  const proof = new FewestMoves(goal)
  const { trail, isProven } = findFirstWin(goal, proof)
  if (trail === undefined) return
  if (trail === null) return yield impossible(NO_ORDER)
  if (isProven) return yield shortest(spell(goal.board.floor, trail))
  yield* improve(goal, proof, trail)
}

/** A win that has been found is spelled out even if the budget has just ended. */
const spell = (floor: SpotMap, trail: PushTrail): string =>
  scriptOf(new BlockBoard(floor, new Budget()), trail)

function findFirstWin(
  goal: BlockGoal,
  proof: FewestMoves,
): { trail?: PushTrail | null; isProven?: true } {
  let greedy: TwoWaySearch | undefined
  for (;;) {
    const canProve = proof.bytes < MOST_BYTES.proof
    const proven = canProve ? proof.advance(TURN) : undefined
    if (proven !== undefined) return { trail: proven, isProven: true }
    greedy ??= new TwoWaySearch(goal)
    if (greedy.bytes < MOST_BYTES.anyWin) {
      const trail = greedy.advance(2 * TURN)
      if (trail !== undefined) return { trail }
    } else if (!canProve) return {}
  }
}

function* improve(
  goal: BlockGoal,
  proof: FewestMoves,
  first: PushTrail,
): Generator<SokobanAnswer, void> {
  const { floor } = goal.board
  let [trail, script] = [first, spell(floor, first)]
  yield unproven(script)
  let reach = 1
  const searchNearby = () => new FewestMoves(goal, new Vicinity(goal.board, trail, reach))
  let shorter = searchNearby()
  for (let turn = 1; ; turn++) {
    proof.movesToBeat = shorter.movesToBeat = script.length
    const canProve = proof.bytes < MOST_BYTES.proof
    const canShorten = shorter.bytes < MOST_BYTES.shorterWin
    if (canShorten && (turn % TURNS_TO_SHORTEN === 0 || !canProve)) {
      const found = shorter.advance(TURN)
      if (found === undefined) continue
      if (found) {
        trail = found
        script = spell(floor, found)
        yield unproven(script)
      } else reach++
      shorter = searchNearby()
    } else if (canProve) {
      const found = proof.advance(TURN)
      if (found !== undefined) return yield shortest(found ? spell(floor, found) : script)
    } else return
  }
}

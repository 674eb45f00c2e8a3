import FlatQueue from 'flatqueue'
import { withRoom } from '../../with-room'
import { GOES_ON, type Outcome } from './lone-run'
import { FIRST_MOVE, type Moves } from './moves'
import { HEALTH } from './packer'
import { NONE, StateTable } from './state-table'

/** The state before turn 0, whose one move is that turn. It comes after the two ends. */
export const ROOT = 2
const UNEXPLORED = -1

export interface GraphOptions {
  /** Of the state that the run is in: whether nothing that follows can win. It is left without moves. */
  isHopeless?(): boolean
  /** Likewise: how soon to explore it, the least first. Without this, states are taken as they came. */
  rank?(depth: number): number
}

/** The states that a hero can get into, with each move from each, and each move's outcomes. */
export class StateGraph {
  readonly table: StateTable
  /** By state: its moves are the actions from the one up to the other. */
  firstActions = new Int32Array(64)
  lastActions = new Int32Array(64)
  /** By state: the action that first led to it. */
  causes = new Int32Array(64)
  private depths = new Int32Array(64)

  actionCount = 0
  // By action. Its outcomes end where those of the next begin.
  sources = new Int32Array(64)
  movesMade = new Int32Array(64)
  arePushes = new Uint8Array(64)
  firstOutcomes = new Int32Array(64)

  // By outcome.
  targets = new Int32Array(64)
  chances = new Float64Array(64)

  private outcomeCount = 0
  private source = ROOT
  private nextInOrder = ROOT + 1
  private readonly waiting = new FlatQueue<number>()

  constructor(
    readonly moves: Moves,
    private readonly options: GraphOptions = {},
  ) {
    this.table = new StateTable(moves.run.packer.width, HEALTH)
    while (this.table.size <= ROOT) this.table.reserve()
    this.record(ROOT, () => moves.begin(this.visit))
  }

  get size(): number {
    return this.table.size
  }

  /** With room to work out the odds. */
  get bytes(): number {
    return (
      this.table.bytes +
      56 * this.firstActions.length +
      14 * this.sources.length +
      16 * this.targets.length
    )
  }

  isExplored(state: number): boolean {
    return this.firstActions[state] !== UNEXPLORED
  }

  /** Explores up to so many more states, and says whether none is left. */
  explore(count: number): boolean {
    const { table, moves } = this
    for (; count > 0; count--) {
      const state = this.options.rank
        ? this.waiting.pop()
        : this.nextInOrder < table.size
          ? this.nextInOrder++
          : undefined
      if (state === undefined) return true
      if (this.isExplored(state)) continue
      this.record(state, () => moves.from(table.states, state * table.width, this.visit))
    }
    return false
  }

  /** The moves that first led to an action's source, and then its own. */
  scriptThrough(action: number): string {
    const { states, width } = this.table
    const legs: string[] = []
    for (; this.movesMade[action] !== FIRST_MOVE; action = this.causes[this.sources[action]]) {
      legs.push(this.moves.spell(states, this.sources[action] * width, this.movesMade[action]))
    }
    return legs.reverse().join('')
  }

  /** A state of which some outcome was left untried stays unexplored. */
  private record(state: number, play: () => void): void {
    const { moves, actionCount, outcomeCount } = this
    const hadSkipped = moves.hasSkipped
    this.source = state
    this.firstActions[state] = this.lastActions[state] = UNEXPLORED
    moves.hasSkipped = false
    play()
    if (moves.hasSkipped) [this.actionCount, this.outcomeCount] = [actionCount, outcomeCount]
    else [this.firstActions[state], this.lastActions[state]] = [actionCount, this.actionCount]
    this.firstOutcomes[this.actionCount] = this.outcomeCount
    moves.hasSkipped ||= hadSkipped
  }

  private readonly visit = (outcome: Outcome): void => {
    const { moves, actionCount } = this
    const isSameAction =
      actionCount > 0 &&
      this.sources[actionCount - 1] === this.source &&
      this.movesMade[actionCount - 1] === moves.move
    if (!isSameAction) this.addAction()
    const target = outcome === GOES_ON ? this.stateNow() : outcome
    const { chance } = moves.run.dice
    const last = this.outcomeCount - 1
    if (isSameAction && this.targets[last] === target) return void (this.chances[last] += chance)
    this.targets = withRoom(this.targets, last + 2)
    this.chances = withRoom(this.chances, last + 2)
    this.targets[this.outcomeCount] = target
    this.chances[this.outcomeCount++] = chance
  }

  private addAction(): void {
    const action = this.actionCount++
    if (action + 2 > this.sources.length) {
      this.sources = withRoom(this.sources, action + 2)
      this.movesMade = withRoom(this.movesMade, action + 2)
      this.arePushes = withRoom(this.arePushes, action + 2)
      this.firstOutcomes = withRoom(this.firstOutcomes, action + 2)
    }
    this.sources[action] = this.source
    this.movesMade[action] = this.moves.move
    this.arePushes[action] = Number(this.moves.isPush)
    this.firstOutcomes[action] = this.outcomeCount
  }

  private stateNow(): number {
    const { table, options } = this
    const { packed } = this.moves.run.packer
    const known = table.find(packed)
    if (known !== NONE) return known
    const state = table.add(packed)
    if (state >= this.causes.length) {
      this.firstActions = withRoom(this.firstActions, state + 1)
      this.lastActions = withRoom(this.lastActions, state + 1)
      this.causes = withRoom(this.causes, state + 1)
      this.depths = withRoom(this.depths, state + 1)
    }
    this.causes[state] = this.actionCount - 1
    this.depths[state] = this.depths[this.source] + this.moves.turns
    if (options.isHopeless?.()) return state
    this.firstActions[state] = this.lastActions[state] = UNEXPLORED
    if (options.rank) this.waiting.push(state, options.rank(this.depths[state]))
    return state
  }
}

import FlatQueue from 'flatqueue'
import { DIED, WON, type Outcome } from '../../../simulation/search/lone-run'
import type { Moves } from '../../../simulation/search/moves'
import { CELL, HEALTH } from '../../../simulation/search/packer'
import { NONE, StateTable } from '../../../simulation/search/state-table'
import { withRoom } from '../../../with-room'
import type { Work } from '../../../work'
import type { MemoryShare } from './memory'

/** What a search is after. Each method is about the state that the run is in. */
export interface Goal {
  /** Whether a state that is reached sooner is the better for it. */
  readonly countsTurns: boolean
  /** Whether a state is kept beside a like one that has more health. */
  readonly keepsEveryHealth?: boolean
  /** Whether nothing could beat what is known. */
  readonly isSettled: boolean
  /** How soon to go on from it, the least first. Infinity only if nothing that follows is a record. */
  rank(turns: number): number
  /** Whether the play so far is the best yet. If so it is noted, and soon reported. */
  isRecord(hasWon: boolean, turns: number): boolean
  report(script: string): void
  /** Whether no state of this rank or more can lead to a record. */
  isPast?(rank: number): boolean
  /** Whether the last turn may be part of a play at all. */
  allows?(): boolean
}

// What is kept for each state, besides its words.
const [PARENT, MOVE, TURNS, RIVAL, NOTES] = [0, 1, 2, 3, 4]
const OUTDONE = -1
const STATES_BETWEEN_PAUSES = 64

/**
 * The one search over the engine's states. More health never hurts, so a state is dropped for a
 * like one that has as much, in no more turns if those count.
 */
export class BestFirst {
  private readonly table: StateTable
  private notes = new Int32Array(64 * NOTES)
  private readonly waiting = new FlatQueue<number>()
  private parent = NONE
  private parentTurns = 0
  private readonly records: { parent: number; move: number }[] = []

  constructor(
    private readonly moves: Moves,
    private readonly goal: Goal,
  ) {
    this.table = new StateTable(moves.run.packer.width, goal.keepsEveryHealth ? HEALTH : CELL)
  }

  get size(): number {
    return this.table.size
  }

  get bytes(): number {
    return this.table.bytes + this.notes.byteLength + 24 * this.waiting.length
  }

  /** Gives whether every play was tried that could be a record. */
  *run(memory: MemoryShare): Work<boolean> {
    this.moves.begin(this.visit)
    this.reportRecords()
    while (this.advance()) {
      if (memory.isSpent(this)) return false
      yield
    }
    return this.goal.isSettled || !this.moves.hasSkipped
  }

  /** Gives false when it is over. */
  private advance(): boolean {
    const { goal, waiting, table } = this
    if (goal.isSettled) return false
    for (let count = 0; count < STATES_BETWEEN_PAUSES; count++) {
      if (waiting.length === 0 || goal.isPast?.(waiting.peekValue()!)) return false
      this.parent = waiting.pop()!
      this.parentTurns = this.notes[this.parent * NOTES + TURNS]
      if (this.parentTurns === OUTDONE) continue
      this.moves.from(table.states, this.parent * table.width, this.visit)
      if (this.records.length === 0) continue
      this.reportRecords()
      break
    }
    return true
  }

  private readonly visit = (outcome: Outcome): void => {
    const { goal, moves, table, parent } = this
    if (outcome === DIED || goal.allows?.() === false) return
    const turns = this.parentTurns + moves.turns
    if (goal.isRecord(outcome === WON, turns)) this.records.push({ parent, move: moves.move })
    if (outcome === WON) return
    const { packed } = moves.run.packer
    const rival = table.find(packed)
    if (rival !== NONE && this.isOutdone(rival, packed[HEALTH], turns)) return
    const rank = goal.rank(turns)
    if (rank === Infinity) return
    const state = table.add(packed)
    const notes = (this.notes = withRoom(this.notes, (state + 1) * NOTES))
    notes[state * NOTES + PARENT] = parent
    notes[state * NOTES + MOVE] = moves.move
    notes[state * NOTES + TURNS] = turns
    notes[state * NOTES + RIVAL] =
      rival === NONE ? NONE : this.dropOutdone(rival, packed[HEALTH], turns)
    this.waiting.push(state, rank)
  }

  private isOutdone(rival: number, health: number, turns: number): boolean {
    const { notes, goal } = this
    const { states, width } = this.table
    for (; rival !== NONE; rival = notes[rival * NOTES + RIVAL]) {
      const isAsSoon = !goal.countsTurns || notes[rival * NOTES + TURNS] <= turns
      if (isAsSoon && states[rival * width + HEALTH] >= health) return true
    }
    return false
  }

  /** Takes those that a new state outdoes out of a chain of rivals, and gives its new head. */
  private dropOutdone(first: number, health: number, turns: number): number {
    const { notes, goal } = this
    const { states, width } = this.table
    let head = NONE
    for (let rival = first, next; rival !== NONE; rival = next) {
      next = notes[rival * NOTES + RIVAL]
      const isAsLate = !goal.countsTurns || notes[rival * NOTES + TURNS] >= turns
      if (isAsLate && states[rival * width + HEALTH] <= health)
        notes[rival * NOTES + TURNS] = OUTDONE
      else [notes[rival * NOTES + RIVAL], head] = [head, rival]
    }
    return head
  }

  /** Not before a state's moves have all been tried, since spelling a script loads other states. */
  private reportRecords(): void {
    const { notes } = this
    const { states, width } = this.table
    for (let { parent, move } of this.records.splice(0)) {
      const legs: string[] = []
      while (parent !== NONE) {
        legs.push(this.moves.spell(states, parent * width, move))
        ;[move, parent] = [notes[parent * NOTES + MOVE], notes[parent * NOTES + PARENT]]
      }
      this.goal.report(legs.reverse().join(''))
    }
  }
}

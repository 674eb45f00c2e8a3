import { DOOR, LANDING } from '../topology/cells'
import type { Work } from '../work'
import type { Algorithm } from './algorithms'
import { estimateFor } from './estimate'
import { CELLS_BETWEEN_PAUSES, type Question } from './question'

export type CellState = 'unseen' | 'frontier' | 'visited'

/** A search after some of its steps. */
export interface Moment {
  visited: number
  frontier: number
  /** The cell visited last. */
  current: number | null
  outcome: 'searching' | 'found' | 'no path'
}

/**
 * One search, recorded. A step visits one cell, and each cell keeps the steps at which it joined and
 * left the frontier, so any moment can be shown without searching again.
 */
export class Search {
  /** The steps recorded so far. */
  length = 0
  outcome: Moment['outcome'] = 'searching'
  /** By visited cell: the length of the way that the search found to it. */
  readonly distances: Int32Array
  private readonly parents: Int32Array
  /** By cell, one more than the step: memory that stays 0 is never paid for. */
  private readonly seenAt: Int32Array
  private readonly visitedAt: Int32Array
  /** By step. */
  private readonly visits: Int32Array
  private readonly seenCounts: Int32Array
  private readonly work = this.record()

  constructor(
    readonly algorithm: Algorithm,
    readonly question: Question,
  ) {
    const count = question.topology.cells.length
    this.distances = new Int32Array(count)
    this.parents = new Int32Array(count)
    this.seenAt = new Int32Array(count)
    this.visitedAt = new Int32Array(count)
    this.visits = new Int32Array(count + 1)
    this.seenCounts = new Int32Array(count + 1)
    this.seenAt[question.start] = this.seenCounts[0] = 1
  }

  get isRecorded(): boolean {
    return this.outcome !== 'searching'
  }

  /** Null until a path is found. */
  get pathLength(): number | null {
    return this.outcome === 'found' ? this.distances[this.question.goal] : null
  }

  /** Records a few thousand more steps. */
  advance(): void {
    this.work.next()
  }

  /** Past its last step, a search stays as it ended. */
  at(step: number): Moment {
    const visited = Math.min(step, this.length)
    return {
      visited,
      frontier: this.seenCounts[visited] - visited,
      current: visited > 0 ? this.visits[visited] : null,
      outcome: visited === this.length ? this.outcome : 'searching',
    }
  }

  stateOf(cell: number, step: number): CellState {
    const seen = this.seenAt[cell]
    if (seen === 0 || seen > step + 1) return 'unseen'
    const visited = this.visitedAt[cell]
    return visited === 0 || visited > step + 1 ? 'frontier' : 'visited'
  }

  /** Each move of the way to a visited cell, last first. `onto` is `to`, or the portal that led there. */
  traceBack(cell: number, visit: (from: number, onto: number, to: number) => void): void {
    const { start, topology } = this.question
    for (let to = cell; to !== start; to = this.parents[to]) {
      const from = this.parents[to]
      visit(from, topology.cells[to] & LANDING ? this.entrance(from, to) : to, to)
    }
  }

  private entrance(from: number, to: number): number {
    const side = this.algorithm.sides.find((side) => this.beyond(from, side) === to)!
    return from + this.question.topology.offsets[side]
  }

  /** Where a move ends, or -1 if there is none that way. */
  private beyond(cell: number, side: number): number {
    const { topology, goal, doorsAreLocked } = this.question
    if (!(topology.cells[cell] & (1 << side))) return -1
    const onto = cell + topology.offsets[side]
    if (doorsAreLocked && topology.cells[onto] & DOOR) return -1
    return onto === goal ? goal : topology.landing(onto)
  }

  private *record(): Work {
    const { algorithm, question, distances, seenAt, visitedAt } = this
    const estimate = algorithm.usesEstimate ? yield* estimateFor(question) : () => 0
    const frontier = algorithm.frontier()
    let seen = 1
    for (
      let cell: number | undefined = question.start;
      cell !== undefined;
      cell = frontier.take()
    ) {
      // A cell that was given a new way waits twice.
      if (visitedAt[cell] !== 0) continue
      const step = ++this.length
      visitedAt[cell] = step + 1
      this.visits[step] = cell
      this.seenCounts[step] = seen
      if (cell === question.goal) return void (this.outcome = 'found')

      const distance = distances[cell] + 1
      for (const side of algorithm.sides) {
        const next = this.beyond(cell, side)
        if (next < 0 || visitedAt[next] !== 0) continue
        if (seenAt[next] === 0) {
          seenAt[next] = step + 1
          this.seenCounts[step] = ++seen
        } else if (!algorithm.prefers(distance, distances[next])) continue
        distances[next] = distance
        this.parents[next] = cell
        frontier.add(next, algorithm.rank(distance, estimate(next)))
      }
      if (step % CELLS_BETWEEN_PAUSES === 0) yield
    }
    this.outcome = 'no path'
  }
}

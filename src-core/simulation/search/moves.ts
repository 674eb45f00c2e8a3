import { lowestBit } from '../../bits'
import { scriptOf, WAIT } from '../../maze/move'
import { moves } from '../../mechanics/monster'
import type { Board } from '../state/board'
import { NOWHERE } from '../state/steps'
import { BLOCK, EXIT, FIXTURE, PORTAL, REMOVABLE, TRAP } from '../state/tiles'
import { GOES_ON, type LoneRun, type Outcome } from './lone-run'
import { CELL } from './packer'

/** Counts work, in looks at a cell. It may throw, to end a search. */
export interface Meter {
  spend(work: number): void
}

/**
 * How far one move goes. With `undoable`, the hero first walks any way over bare floor; with `any`,
 * also through whatever else changes nothing but where it is.
 */
export type Walks = 'none' | 'undoable' | 'any'

/** A move is the cell from which its last step is taken, and that step's side. */
export const sideIn = (move: number): number => move & 7
export const cellIn = (move: number): number => move >> 3
export const FIRST_MOVE = -1

const WORK_A_TURN = 6
/** A turn that can come out in more ways than this is left untried. */
const MOST_OUTCOMES = 20_000
const EVENTFUL = REMOVABLE | EXIT | BLOCK

/** 1 where more may happen than a tile's bits tell: a mechanic may act, or something may come. */
function livelyCells({ tiles, fixtures, wiring }: Board): Uint8Array {
  const lively = new Uint8Array(tiles.length)
  for (const { cell, mark, play, thing } of fixtures) {
    const mindsHeroes = play.isWall ?? play.isSlippery ?? play.bars ?? play.forbids ?? play.meet
    if (mark & (FIXTURE | TRAP | PORTAL) && (mindsHeroes || !play.wantsBlock?.(thing)))
      lively[cell] = 1
  }
  for (const { piece } of wiring.listeners) lively[piece.cell] = 1
  return lively
}

/** All that can follow a state. */
export class Moves {
  // Of the outcome that is being visited, which the run's state also is.
  move = FIRST_MOVE
  turns = 0
  isPush = false
  /** Whether some outcome has ever been left untried. */
  hasSkipped = false

  private readonly walks: Walks
  private readonly lively: Uint8Array
  /** By cell, for those walked to: one more than the turns that it takes, and the last move there. */
  private readonly distances: Int32Array
  private readonly arrivals: Int32Array
  private readonly queue: Int32Array
  private queued = 0
  private effortTaken = 0
  private readonly workATurn: number

  constructor(
    readonly run: LoneRun,
    walks: Walks,
    private readonly meter: Meter,
  ) {
    const { board, packer } = run
    // While monsters move, every step changes more than the hero's cell.
    this.walks = board.monsters.some(moves) ? 'none' : walks
    const cells = this.walks === 'none' ? 0 : board.tiles.length
    this.lively = cells > 0 ? livelyCells(board) : new Uint8Array(0)
    ;[this.distances, this.arrivals, this.queue] = [0, 1, 2].map(() => new Int32Array(cells))
    this.workATurn = WORK_A_TURN + (packer.width >> 1)
  }

  /** Visits each outcome of turn 0. Call it before anything else is played. */
  begin(visit: (outcome: Outcome) => void): void {
    const { run } = this
    let count = 0
    run.dice.first()
    do {
      visit(run.begin())
      run.packer.undo()
    } while (run.dice.next() && !this.isTooMany(++count))
  }

  /** Visits each outcome of each move that does something, from the state at `start` in `states`. */
  from(states: Int32Array, start: number, visit: (outcome: Outcome) => void): void {
    const { run } = this
    const { state, packer, hero } = run
    packer.load(states, start)
    const cell = packer.loaded[CELL]
    this.turns = 1
    const isAtRest = this.tryStep(cell, WAIT, visit, true) !== NOWHERE
    packer.undo()
    if (isAtRest && this.walks !== 'none') this.walkFrom(cell, visit)
    else {
      // A step that is ignored is a wait.
      for (let left = state.sidesFor(hero, cell); left !== 0;) {
        this.tryStep(cell, lowestBit(left), visit, false)
        // After the last, the next state's loading does as well.
        if ((left &= left - 1) !== 0) packer.undo()
      }
    }
    this.meter.spend(this.takeEffort())
  }

  /** The letters of one of the moves from a state. */
  spell(states: Int32Array, start: number, move: number): string {
    if (move === FIRST_MOVE) return ''
    const sides = [sideIn(move)]
    const first = states[start + CELL]
    if (cellIn(move) !== first) this.from(states, start, () => {})
    for (let cell = cellIn(move); cell !== first; cell = cellIn(this.arrivals[cell])) {
      sides.push(sideIn(this.arrivals[cell]))
    }
    return scriptOf(Uint8Array.from(sides).reverse())
  }

  private walkFrom(start: number, visit: (outcome: Outcome) => void): void {
    const { distances, queue, lively, run } = this
    const { tiles, steps } = run.state
    const { offsets } = run.board
    while (this.queued > 0) distances[queue[--this.queued]] = 0
    distances[(queue[this.queued++] = start)] = 1
    for (let next = 0; next < this.queued; next++) {
      const cell = queue[next]
      const tile = tiles[cell]
      const isBare = !lively[cell] && !(tile & EVENTFUL)
      for (let side = 0; side < 4; side++) {
        if (!(tile & (1 << side))) continue
        let end = cell + offsets[side]
        if (!isBare || lively[end] || tiles[end] & EVENTFUL) {
          run.packer.moveHero(cell)
          if (!steps.plan(run.hero, cell, side)) continue
          this.turns = distances[cell]
          end = this.tryStep(cell, side, visit, this.walks === 'any')
          run.packer.undo()
        }
        if (end === NOWHERE || distances[end] > 0) continue
        distances[(queue[this.queued++] = end)] = distances[cell] + 1
        this.arrivals[end] = (cell << 3) | side
      }
    }
    this.meter.spend(this.queued >> 1)
  }

  /** With `mayBeWalk`, a step that changes only the hero's cell is not visited: that cell is given. It is not undone. */
  private tryStep(
    cell: number,
    side: number,
    visit: (outcome: Outcome) => void,
    mayBeWalk: boolean,
  ): number {
    const { run } = this
    const { dice, packer, state } = run
    let count = 0
    this.move = (cell << 3) | side
    dice.first()
    do {
      if (count > 0) packer.undo()
      this.meter.spend(this.workATurn + this.takeEffort())
      const { pushes } = state.blocks
      const outcome = run.play(side)
      const isWalk = mayBeWalk && outcome === GOES_ON && dice.chance === 1 && !packer.hasChanged
      this.isPush = state.blocks.pushes !== pushes
      if (isWalk) return packer.packed[CELL]
      visit(outcome)
    } while (dice.next() && !this.isTooMany(++count))
    return NOWHERE
  }

  /** The engine's work since the last call. One state of a large level can have very many turns. */
  private takeEffort(): number {
    const work = (this.run.state.effort - this.effortTaken) >> 1
    this.effortTaken += 2 * work
    return work
  }

  private isTooMany(count: number): boolean {
    return count >= MOST_OUTCOMES && (this.hasSkipped = true)
  }
}

import type { BlockBoard } from './block-board'
import { opposite, WALL } from './spot-map'
import type { BlockGoal } from './block-goal'

/**
 * A corral is floor that blocks shut the hero out of. If one has to be opened, and its fence can
 * only be pushed inward, by pushes that can all be made now, then some win begins with one of them.
 * That win need not be the shortest.
 */
export class Corrals {
  /** How many there are. */
  count = 0
  /** A spot of the corral that has to be opened first, or `WALL`. */
  private urgent = WALL
  private readonly board: BlockBoard
  /** Each corral marks its floor and its blocks with a number of its own. */
  private readonly marks: Float64Array
  private mark = 0
  private readonly members: Int32Array

  constructor(private readonly goal: BlockGoal) {
    this.board = goal.board
    this.marks = new Float64Array(goal.board.floor.size)
    this.members = new Int32Array(goal.board.floor.size)
  }

  /** Looks at the board, after a walk. */
  survey(): void {
    const { board, marks } = this
    const { neighbors } = board.floor
    const before = this.mark
    let fewestPushes = Infinity
    this.urgent = WALL
    for (const block of board.blocks) {
      for (let direction = 0; direction < 4; direction++) {
        const spot = neighbors[4 * block + direction]
        if (!board.isFree(spot) || board.stepsTo(spot) >= 0 || marks[spot] > before) continue
        const size = this.flood(spot)
        const pushes = this.goal.motion === 'push' ? this.pushesInto(size) : Infinity
        if (pushes >= fewestPushes) continue
        fewestPushes = pushes
        this.urgent = spot
      }
    }
    this.count = this.mark - before
    // Corrals share blocks, so a later one may have marked those of the urgent one.
    if (this.urgent !== WALL) this.flood(this.urgent)
  }

  /** Whether the block on `spot` is worth pushing now. */
  allows(spot: number): boolean {
    return this.urgent === WALL || this.marks[spot] === this.mark
  }

  /** Marks and lists a corral. It spreads through the blocks that the hero cannot touch. */
  private flood(start: number): number {
    const { board, marks, members } = this
    const { neighbors } = board.floor
    const mark = ++this.mark
    let size = 1
    members[0] = start
    marks[start] = mark
    for (let next = 0; next < size; next++) {
      const spot = members[next]
      if (board.hasBlock[spot] && this.touchesHero(spot)) continue
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = neighbors[4 * spot + direction]
        if (neighbor === WALL || marks[neighbor] === mark) continue
        marks[neighbor] = mark
        members[size++] = neighbor
      }
    }
    board.budget.spend(2 * size)
    return size
  }

  private touchesHero(spot: number): boolean {
    const { board } = this
    for (let direction = 0; direction < 4; direction++) {
      if (board.stepsTo(board.floor.neighbors[4 * spot + direction]) >= 0) return true
    }
    return false
  }

  /** How many pushes open the corral that was just flooded, or Infinity if it can wait. */
  private pushesInto(size: number): number {
    const { board, marks, members, mark } = this
    const { neighbors, isPlate, spare } = board.floor
    let pushes = 0
    let mustOpen = false
    for (let at = 0; at < size; at++) {
      const spot = members[at]
      if (!board.hasBlock[spot]) {
        if (isPlate[spot]) mustOpen = true
        continue
      }
      if (!isPlate[spot] && spare === 0) mustOpen = true
      for (let direction = 0; direction < 4; direction++) {
        const behind = neighbors[4 * spot + opposite(direction)]
        const to = neighbors[4 * spot + direction]
        if (behind === WALL || marks[behind] === mark || this.goal.isBarred[to]) continue
        if (marks[to] === mark && board.hasBlock[to]) continue
        if (marks[to] !== mark || board.stepsTo(behind) < 0) return Infinity
        pushes++
      }
    }
    return mustOpen ? pushes : Infinity
  }
}

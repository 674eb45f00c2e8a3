import { withRoom } from '../../../with-room'
import type { BlockBoard } from './block-board'

export const NONE = 0

const FIRST_CAPACITY = 128
const HASH = 0
const PUSHES_LEFT = 1
const LAST_STATE = 2
const FIELDS = 3

/** Numbers from 1 the ways that the blocks have stood, so that each is stored and judged once. */
export class Layouts {
  count = 0
  private readonly blockCount: number
  private spots: Uint16Array | Int32Array
  private records = new Int32Array(FIELDS * FIRST_CAPACITY)
  private table = new Int32Array(4 * FIRST_CAPACITY)

  constructor(private readonly board: BlockBoard) {
    this.blockCount = board.blocks.length
    this.spots = new (board.floor.size <= 2 ** 16 ? Uint16Array : Int32Array)(8 * FIRST_CAPACITY)
  }

  /** In use, which is what the system has to provide. */
  get bytes(): number {
    const each = 4 * FIELDS + this.blockCount * this.spots.BYTES_PER_ELEMENT
    return this.count * each + this.table.byteLength
  }

  /** The layout on the board, or `NONE` if it is new. */
  find(): number {
    const { table, records } = this
    const { hash } = this.board
    const mask = table.length - 1
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const layout = table[slot]
      if (layout === NONE) return NONE
      if (records[FIELDS * layout + HASH] === hash && this.isOnBoard(layout)) return layout
    }
  }

  /** Stores the layout on the board. */
  add(pushesLeft: number): number {
    const { blocks, hash } = this.board
    const layout = ++this.count
    const offset = layout * blocks.length
    this.spots = withRoom(this.spots, offset + blocks.length)
    this.records = withRoom(this.records, FIELDS * (layout + 1))
    for (let block = 0; block < blocks.length; block++) this.spots[offset + block] = blocks[block]
    this.records[FIELDS * layout + HASH] = hash
    this.records[FIELDS * layout + PUSHES_LEFT] = pushesLeft
    this.enter(layout)
    if (2 * layout > this.table.length) this.growTable()
    return layout
  }

  load(layout: number): void {
    this.board.load(this.spots, layout * this.blockCount)
  }

  blocksOf(layout: number): Uint16Array | Int32Array {
    return this.spots.slice(layout * this.blockCount, (layout + 1) * this.blockCount)
  }

  /** At least. It is -1 where the level is lost. */
  pushesLeft(layout: number): number {
    return this.records[FIELDS * layout + PUSHES_LEFT]
  }

  lastState(layout: number): number {
    return this.records[FIELDS * layout + LAST_STATE]
  }

  setLastState(layout: number, state: number): void {
    this.records[FIELDS * layout + LAST_STATE] = state
  }

  private isOnBoard(layout: number): boolean {
    const { spots, blockCount } = this
    const { hasBlock } = this.board
    for (let at = layout * blockCount; at < (layout + 1) * blockCount; at++) {
      if (!hasBlock[spots[at]]) return false
    }
    return true
  }

  private enter(layout: number): void {
    const { table } = this
    const mask = table.length - 1
    let slot = this.records[FIELDS * layout + HASH] & mask
    while (table[slot] !== NONE) slot = (slot + 1) & mask
    table[slot] = layout
  }

  private growTable(): void {
    this.table = new Int32Array(2 * this.table.length)
    for (let layout = 1; layout <= this.count; layout++) {
      this.board.budget.spend(1)
      this.enter(layout)
    }
  }
}

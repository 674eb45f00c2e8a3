import type { Checkpoint, Engine } from '../engine/engine'

// What each adds to a checkpoint.
const HERO_BYTES = 38
const MOVER_BYTES = 8
const KEY_BYTES = 12
const MEMORY_BYTES = 100
const MEMORY_BUDGET = 32 * 2 ** 20
/** Enough for a chart to have a point on every pixel. */
const MOST = 2048

/** Evenly spaced checkpoints of one run, in bounded memory: when it is full, every other one goes. */
export class Checkpoints {
  all: Checkpoint[]
  private interval = 1
  private readonly capacity: number

  /** @param engine At turn 0. */
  constructor(private readonly engine: Engine) {
    const { heroes, movers, blocks, words, items, shops } = engine.board
    const bytesEach =
      heroes.length * HERO_BYTES +
      movers.length * MOVER_BYTES +
      engine.memories.size * MEMORY_BYTES +
      (items.filter(({ key }) => key).length + shops.length) * KEY_BYTES +
      4 * (blocks.length + words.length)
    this.capacity = Math.min(MOST, Math.floor(MEMORY_BUDGET / bytesEach))
    this.all = [engine.checkpoint()]
  }

  /** The turn on which the next one is due. */
  get nextTurn(): number {
    return this.all.length * this.interval
  }

  takeIfDue(): void {
    if (this.engine.state.turn !== this.nextTurn) return
    this.all.push(this.engine.checkpoint())
    if (this.all.length <= this.capacity) return
    this.all = this.all.filter((_, index) => index % 2 === 0)
    this.interval *= 2
  }

  latestBy(turn: number): Checkpoint {
    return this.all[Math.min(Math.floor(turn / this.interval), this.all.length - 1)]
  }

  dropAfter(turn: number): void {
    this.all = this.all.filter((checkpoint) => checkpoint.turn <= turn)
  }
}

import type { Position } from '#core/maze/cell'
import type { RunEvent } from '#core/simulation/events'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { recentEvents } from './recent-events'

/** The part of a glide after which a hero counts as on its new cell. */
export const ARRIVAL = 0.7

export const between = (from: Position, to: Position, share: number): Position => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

export const areInLine = (a: Position, b: Position): boolean => a.x === b.x || a.y === b.y

/** Where heroes, monsters and blocks are drawn on the way to the turn shown. It holds for that turn only. */
export class Places {
  #events?: RunEvent[]
  #stretch?: number

  constructor(
    readonly timeline: Timeline,
    private readonly width: number,
  ) {}

  get events(): RunEvent[] {
    return (this.#events ??= recentEvents(this.timeline))
  }

  /** How many steps' time the turn should take, so that the eye can follow a slide. */
  get stretch(): number {
    const { cells, previousCells, blockCells, previousBlockCells } = this.timeline.places
    const leaps = this.events.some(({ type }) => type === 'portal')
    return (this.#stretch ??= Math.sqrt(
      Math.max(
        leaps ? 1 : this.#longestWay(previousCells, cells),
        this.#longestWay(previousBlockCells, blockCells),
      ),
    ))
  }

  /** One who takes a portal glides onto it, and is then where it leads. */
  ofHero(hero: number, glide: number): Position {
    const { cells, previousCells } = this.timeline.places
    const [from, to] = [this.#positionOf(previousCells[hero]), this.#positionOf(cells[hero])]
    if (glide === 1) return to
    const passage = this.events.find((event) => event.type === 'portal' && event.hero === hero)
    if (passage?.type !== 'portal') return areInLine(from, to) ? between(from, to, glide) : to
    return glide < ARRIVAL ? between(from, passage.from, glide / ARRIVAL) : to
  }

  /** Of one that moves. If it dies this turn, it is seen until it gets to its fight; then null. */
  ofMonster(monster: number, glide: number): Position | null {
    const { monsterCells, previousMonsterCells } = this.timeline.places
    const [last, cell] = [previousMonsterCells[monster], monsterCells[monster]]
    if (last < 0) return cell < 0 ? null : this.#positionOf(cell)
    const from = this.#positionOf(last)
    if (cell >= 0) return between(from, this.#positionOf(cell), glide)
    const fight = this.events.find((event) => 'monster' in event && event.index === monster)
    return glide < ARRIVAL ? between(from, fight ?? from, glide) : null
  }

  /** One that fills a pit this turn is seen as far as that pit. */
  ofBlock(block: number, glide: number): Position | null {
    const { blockCells, previousBlockCells } = this.timeline.places
    const [last, cell] = [previousBlockCells[block], blockCells[block]]
    if (last < 0) return null
    const push =
      cell < 0 && this.events.find((event) => event.type === 'push' && event.index === block)
    const to = cell >= 0 ? this.#positionOf(cell) : push && push.type === 'push' && push.to
    return to ? between(this.#positionOf(last), to, glide) : null
  }

  #longestWay(from: Int32Array, to: Int32Array): number {
    let longest = 1
    for (let at = 0; at < to.length; at++) {
      const apart = to[at] < 0 ? 0 : Math.abs(to[at] - from[at])
      longest = Math.max(longest, apart < this.width ? apart : apart / this.width)
    }
    return longest
  }

  #positionOf(cell: number): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) }
  }
}

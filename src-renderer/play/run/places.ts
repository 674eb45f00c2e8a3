import type { Position } from '#core/maze/cell'
import type { RunEvent } from '#core/simulation/events'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { recentEvents } from './recent-events'

/** The part of a glide after which a hero counts as on its new cell. */
export const ARRIVAL = 0.7

const between = (from: Position, to: Position, share: number): Position => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

export const areAdjacent = (a: Position, b: Position): boolean =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1.001

/** Where heroes and monsters are drawn on the way to the turn shown. It holds for that turn only. */
export class Places {
  #events?: RunEvent[]

  constructor(
    private readonly timeline: Timeline,
    private readonly width: number,
  ) {}

  /** One who takes a portal glides onto it, and is then where it leads. */
  ofHero(hero: number, glide: number): Position {
    const { cells, previousCells } = this.timeline.places
    const [from, to] = [this.#positionOf(previousCells[hero]), this.#positionOf(cells[hero])]
    if (glide === 1) return to
    const passage = this.#find((event) => event.type === 'portal' && event.hero === hero)
    if (passage?.type !== 'portal') return areAdjacent(from, to) ? between(from, to, glide) : to
    return glide < ARRIVAL ? between(from, passage.from, glide / ARRIVAL) : to
  }

  /** Of one that moves. If it dies this turn, it is seen until it gets to its fight; then null. */
  ofMonster(monster: number, glide: number): Position | null {
    const { monsterCells, previousMonsterCells } = this.timeline.places
    if (previousMonsterCells[monster] < 0) return null
    const from = this.#positionOf(previousMonsterCells[monster])
    const cell = monsterCells[monster]
    if (cell >= 0) return between(from, this.#positionOf(cell), glide)
    const fight = this.#find((event) => 'monster' in event && event.index === monster)
    return glide < ARRIVAL ? between(from, fight ?? from, glide) : null
  }

  #find(isSought: (event: RunEvent) => boolean): RunEvent | undefined {
    return (this.#events ??= recentEvents(this.timeline)).find(isSought)
  }

  #positionOf(cell: number): Position {
    return { x: cell % this.width, y: Math.floor(cell / this.width) }
  }
}

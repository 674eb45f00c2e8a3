import { OPEN } from '../../../../maze/maze'
import type { Place } from '../../../map/place'
import { FOUND, NOWHERE, PASS, SHUN } from '../../../walker'
import { SearchState } from './search-state'
import type { Prizes } from './prizes'

/** Turns the places at which a play stops into a script. */
export class ScriptMaker {
  /** By cell: 1 where a place of one cell is. */
  private readonly isSpot: Uint8Array
  /** By room: how many piles it has, if they are wanted. */
  private readonly piles = new Map<Place | undefined, number>()

  constructor(private readonly prizes: Prizes) {
    const { maze, terrain } = prizes.puzzle.level
    this.isSpot = new Uint8Array(maze.cells.length)
    for (const { cell, isRoom } of prizes.map.places) this.isSpot[cell] = Number(!isRoom)
    for (let cell = 0; prizes.wants !== 'exit' && cell < maze.cells.length; cell++) {
      if (terrain.gold[cell] === 0 || maze.cells[cell] !== OPEN || this.isSpot[cell]) continue
      prizes.puzzle.budget.spend(4)
      const room = prizes.map.placeAt(cell)
      this.piles.set(room, (this.piles.get(room) ?? 0) + 1)
    }
  }

  /** Null if the stops cannot be made in this order. The first is where the hero starts. */
  follow(stops: readonly Place[]): { script: string; play: SearchState } | null {
    const { puzzle, map } = this.prizes
    const { gold } = puzzle.level.terrain
    const play = new SearchState(this.prizes)
    const legs: string[] = []
    const piles = new Map(this.piles)
    const collected = new Uint8Array(piles.size > 0 ? gold.length : 0)
    let at = puzzle.start

    const collect = (cell: number): void => {
      if (collected[cell] !== 0 || gold[cell] === 0 || this.isSpot[cell]) return
      collected[cell] = 1
      piles.set(map.placeAt(cell), piles.get(map.placeAt(cell))! - 1)
    }
    const walkTo = (isEnd: (cell: number) => boolean): boolean => {
      if (isEnd(at)) return true
      at = puzzle.walker.search(at, (cell) => {
        if (isEnd(cell)) return FOUND
        return !this.isSpot[cell] || play.isFree(map.placeAt(cell)!) ? PASS : SHUN
      })
      if (at === NOWHERE) return false
      const { cells, script } = puzzle.walker.wayTo(at)
      puzzle.budget.spend(30)
      cells.forEach(collect)
      return legs.push(script) > 0
    }

    collect(at)
    for (const [index, stop] of stops.entries()) {
      const isPile = (cell: number) => gold[cell] > 0 && !collected[cell]
      const isIn = (cell: number) => (stop.isRoom ? map.placeAt(cell) === stop : cell === stop.cell)
      if (!walkTo(isIn)) return null
      while (piles.get(stop)) if (!walkTo((cell) => isPile(cell) && isIn(cell))) return null
      if (!(index === 0 ? play.begin() : play.enter(stop))) return null
    }
    return { script: legs.join(''), play }
  }

  /**
   * The stops without those that `isAsGood` can do without: a search takes every key and sword
   * that is free, whether or not it will be needed.
   */
  trim(stops: Place[], isAsGood: (play: SearchState) => boolean, work: number): Place[] {
    this.prizes.puzzle.budget.attempt(() => {
      for (let index = stops.length - 2; index > 0; index--) {
        const fewer = stops.filter((_, other) => other !== index)
        const play = this.follow(fewer)
        if (play && isAsGood(play.play)) stops = fewer
      }
    }, work)
    return stops
  }
}

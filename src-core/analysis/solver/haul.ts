import type { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import { Maze, OPEN } from '../../maze/maze'
import { PathFinder } from '../path-finder'
import { PathScript } from '../path-script'
import { FloorPlan } from './floor-plan'
import { HaulSearch } from './haul-search'

/** Up to this many monsters, a haul is proven best however long that takes. */
export const MOST_MONSTERS_PROVEN = 25

export interface Haul {
  readonly gold: number
  /** False if time ran out first: it is then the best found. */
  readonly optimal: boolean
  readonly script: string
}

/** The most gold that a hero alone can hold alive, having escaped if the level has an exit. */
export function bestHaul(level: Level, hero: Hero, milliseconds: number): Haul | null {
  const { maze, terrain, exits } = level
  const plan = new FloorPlan(level)
  const startCell = maze.indexOf(hero.x, hero.y)
  const start = plan.placeAt(startCell)
  if (!start) {
    const survives = (terrain.monsterAt(hero.x, hero.y)?.damage ?? 0) <= hero.health
    return survives ? { gold: terrain.gold[startCell], optimal: true, script: '' } : null
  }

  const allowed = plan.doorCount <= MOST_MONSTERS_PROVEN ? Infinity : milliseconds
  const search = new HaulSearch(plan, exits.length > 0, performance.now() + allowed)
  const optimal = search.run(start, hero.health)
  if (!search.best) return null
  const { gold, places, wayOut } = search.best
  return { gold, optimal, script: gather(level, plan.cellsOf(places), startCell, wayOut?.cell) }
}

/** A walk over `floor` to each pile on it, the nearest first, and then to `exit`. */
function gather(level: Level, floor: Uint8Array, start: number, exit?: number): string {
  const { width, height, terrain } = level
  const finder = new PathFinder(new Maze(width, height, floor))
  let piles = 0
  for (let cell = 0; cell < floor.length; cell++) {
    if (floor[cell] !== OPEN || terrain.gold[cell] === 0) continue
    finder.want(cell)
    piles++
  }

  const script = new PathScript(width)
  let at = start
  const walkOn = (): void => {
    const path = finder.toNearestWanted(at)!
    script.add(path)
    at = path[path.length - 1]
  }
  for (; piles > 0; piles--) walkOn()
  if (exit !== undefined) {
    finder.want(exit)
    walkOn()
  }
  return script.toString()
}

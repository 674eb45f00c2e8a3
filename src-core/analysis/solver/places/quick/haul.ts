import { LIMITS } from '../../../../limits'
import { FOUND, PASS, SHUN } from '../../../walker'
import type { Puzzle } from '../puzzle'
import { FloorPlan } from './floor-plan'
import { HaulSearch, type HaulPlan } from './haul-search'

/** Whether the level has nothing but monsters that cost a classic damage, in whatever order. */
export function isClassic({ level, hero, spareHealth }: Puzzle): boolean {
  const { items, doors, traps, portals, monsters } = level
  const { min, max } = LIMITS.damage
  return (
    items.length + doors.length + traps.length + portals.length === 0 &&
    hero.defense === 0 &&
    spareHealth <= LIMITS.health.max &&
    monsters.every(({ health, damage }) => health === null && damage >= min && damage <= max)
  )
}

/** Reports better and better hauls in a classic level. Gives the most gold that can be had. */
export function* classicHaul(
  puzzle: Puzzle,
  report: (script: string) => void,
): Generator<void, number> {
  const { level, budget } = puzzle
  budget.spend(level.maze.cells.length + 40 * level.monsters.length)
  const plan = new FloorPlan(level)
  const start = plan.placeAt(puzzle.start)
  // A hero who starts on an exit has no choice to make.
  if (!start) return -Infinity

  const search = new HaulSearch(plan, puzzle.hasExit, budget)
  const steps = search.run(start, puzzle.spareHealth)
  let reported: HaulPlan | null = null
  for (let isDone = false, nextReport = 0; !isDone; yield) {
    isDone = steps.next().done === true
    if (search.best === reported || (!isDone && budget.spent < nextReport)) continue
    const before = budget.spent
    reported = search.best!
    report(gather(puzzle, plan.cellsOf(reported.places), reported.wayOut?.cell))
    nextReport = budget.spent + 4 * (budget.spent - before)
  }
  return search.best?.gold ?? -Infinity
}

const PILE = 2

/** A walk over `floor` to each pile on it, the nearest first, and then to `exit`. */
function gather(
  { level, walker, start, budget }: Puzzle,
  floor: Uint8Array,
  exit?: number,
): string {
  let piles = 0
  budget.spend(floor.length)
  for (let cell = 0; cell < floor.length; cell++) {
    if (!floor[cell] || level.terrain.gold[cell] === 0 || cell === start) continue
    floor[cell] = PILE
    piles++
  }

  let script = ''
  let at = start
  const meet = (cell: number) => (floor[cell] === PILE ? FOUND : floor[cell] ? PASS : SHUN)
  const walkOn = (): void => {
    at = walker.search(at, meet)
    floor[at] = 1
    script += walker.wayTo(at).script
    budget.spend(10)
  }
  for (; piles > 0; piles--) walkOn()
  if (exit !== undefined) {
    floor[exit] = PILE
    walkOn()
  }
  return script
}

import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import type { RunView } from '../../simulation/run-view'
import { atOnce } from '../../work'
import type { Budget, Limits } from '../budget'
import { aimOf, findWin } from './find-win'
import { Puzzle } from './puzzle'
import { fewestSteps } from './questions'
import { explain } from './reasons/explain'
import type { Reason } from './reasons/reason'
import { budgetOf } from './solve'
import { atBest, atWorst, moves, rolls } from './variants'

/** What a hero in mid-play can still do on its own. */
export interface Advice {
  /** Proven, whatever is rolled and wherever monsters move. */
  readonly isLost: boolean
  readonly reason: Reason | null
  /** The moves of a win from here, with monsters standing where they are now. */
  readonly script: string | null
  /** Whether that takes better rolls than the worst, or monsters that move out of the way. */
  readonly needsLuck: boolean
}

export interface AdviceOptions extends Limits {
  /** Spends what is left of the limits on making the win short. */
  readonly shortens?: boolean
}

const NO_ADVICE: Advice = { isLost: false, reason: null, script: null, needsLuck: false }

/** @param now A run of `level`, in which the hero at this place in its list is on the grid. */
export function advise(
  level: Level,
  now: RunView,
  hero: number,
  options: AdviceOptions = {},
): Advice {
  const budget = budgetOf(options)
  const present = levelAsItStands(level, now, hero)
  const { keys } = now.hero(hero)
  if (!aimOf(present)) return NO_ADVICE
  const find = () => adviceOn(new Puzzle(present, budget, { keys }), budget, options)
  return budget.attempt(find) ?? NO_ADVICE
}

function adviceOn(whole: Puzzle, budget: Budget, { shortens }: AdviceOptions): Advice {
  const isCertain = !whole.level.monsters.some((monster) => moves(monster) || rolls(monster))
  for (const variant of isCertain ? [atWorst] : [atWorst, atBest]) {
    const puzzle = whole.of(variant(whole.level))
    const win = aimOf(puzzle.level) ? atOnce(findWin(puzzle)) : undefined
    if (win === undefined) return NO_ADVICE
    if (win === null) continue
    const wins = {
      shortest: { turns: win.length, script: win },
      offer(script?: string | null) {
        if (script && script.length < this.shortest.turns)
          this.shortest = { turns: script.length, script }
      },
    }
    if (shortens) budget.attempt(() => atOnce(fewestSteps(puzzle, wins)))
    return { ...NO_ADVICE, script: wins.shortest.script, needsLuck: variant === atBest }
  }
  return { ...NO_ADVICE, isLost: true, reason: explain(whole) }
}

function levelAsItStands(level: Level, now: RunView, hero: number): Level {
  const { maze, terrain, exits, items, doors } = level
  const { x, y, health, attack, defense } = now.hero(hero)
  const monsters = level.monsters.flatMap((monster, index) => {
    const position = now.monsterPosition(index)
    return !position ? [] : moves(monster) ? monster.with(position) : monster
  })
  // Gold matters only where it must all be taken.
  const goldLeft = (amount: number, cell: number) =>
    amount && now.goldAt(cell % maze.width, Math.floor(cell / maze.width))
  const gold = exits.length > 0 ? terrain.gold : terrain.gold.map(goldLeft)
  return new Level(new Terrain(maze, monsters, gold), {
    ...level,
    heroes: [level.heroes[hero].with({ x, y, health, attack, defense })],
    items: items.filter(({ x, y }) => now.itemAt(x, y)),
    doors: doors.filter(({ x, y }) => now.doorAt(x, y)),
  })
}

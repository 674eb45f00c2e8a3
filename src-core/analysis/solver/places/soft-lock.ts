import type { Level } from '../../../level/level'
import { Monster } from '../../../level/monster'
import { firstAt } from '../../../level/thing-index'
import { sideOf } from '../../../maze/move'
import { fightCost, type Fighter } from '../../../mechanics/fight'
import { variantOf } from '../../../simulation/variant'
import { DOOR, PORTAL } from '../../../topology/cells'
import { atOnce, type Work } from '../../../work'
import type { Budget } from '../../budget'
import type { SoftLock } from '../soft-lock'
import { winningStops, winningPrizes } from './find-win'
import { Puzzle } from './puzzle'
import { replay } from '../replay'
import { Beam } from './search/beam'
import { DeadEndSearch } from './search/dead-end'
import { SearchState } from './search/search-state'
import { AnyWinByRooms } from './search/room-goals'
import { ScriptMaker } from './search/script-maker'
import type { Prizes } from './search/prizes'
import { locksOnly } from './locks-only'

/** To tell whether one state is lost, and to leave needless stops out of the play. */
const WORK_A_QUESTION = 300_000
const WORK_TO_TRIM = 1_000_000

/** Its monsters cost nothing, or cannot be passed yet. A trap is part of the fight on its cell. */
function healedPuzzle(level: Level, spare: number, budget: Budget): Puzzle {
  const guards = level.traps
    .filter(({ x, y }) => !level.terrain.monsterAt(x, y))
    .map(({ x, y }) => Monster.from({ x, y, damage: 0 }))
  const fight = (monster: Monster, hero: Fighter): number => {
    const trap = firstAt(level.traps, monster.x, monster.y)?.damage ?? 0
    return fightCost(monster, hero) + trap > spare ? Infinity : 0
  }
  const guarded = variantOf(level, { monsters: [...level.monsters, ...guards], traps: [] })
  return new Puzzle(guarded, budget, { fightCost: fight })
}

/**
 * The soft lock of a hero who can lose `spare` health on every turn. Null if there is none, and
 * undefined if memory ran out first.
 */
export function* findDeadEnd(
  level: Level,
  spare: number,
  budget: Budget,
): Work<SoftLock | null | undefined> {
  if (level.exits.length === 0 || level.doors.length + level.portals.length === 0) return null
  const puzzle = healedPuzzle(level, spare, budget)
  if (puzzle.bytesForASearch === 0) return undefined
  const prizes = winningPrizes(puzzle)
  const stops = yield* new DeadEndSearch(prizes).run()
  if (!stops) return stops
  const wayOut = yield* winningStops(prizes)
  if (!wayOut) return wayOut

  const scripts = new ScriptMaker(prizes)
  const trimmed = scripts.trim(stops, isLost, WORK_TO_TRIM)
  const script = scripts.follow(trimmed)!.script
  // What is lost stays lost, so the step that loses can be found by halving.
  let [safe, lost] = [0, script.length]
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1
    if (isLost(walk(prizes, script.slice(0, middle)).play)) lost = middle
    else safe = middle
  }
  const fatal = script.slice(0, lost)
  const { cell, gate } = walk(prizes, fatal)
  const { maze } = puzzle.level
  const played = replay(locksOnly(level), fatal, puzzle.budget)
  if (!played || played.hasWon || played.cell !== cell) return undefined
  return { script: fatal, place: maze.positionOf(gate) }
}

/** Whether it is proven, with little work, that no exit can be reached. */
function isLost(play: SearchState): boolean {
  const goal = new AnyWinByRooms(play.prizes)
  const search = () => atOnce(new Beam(goal, () => {}, play).run())
  return play.prizes.puzzle.budget.attempt(search, WORK_A_QUESTION) === true && !goal.isSettled
}

/** The state after a script, and the last door or portal that it came to. */
function walk(prizes: Prizes, script: string): { play: SearchState; cell: number; gate: number } {
  const { start, walker, budget } = prizes.puzzle
  const { topology } = walker
  const play = new SearchState(prizes)
  let [cell, gate] = [start, start]
  play.begin()
  budget.spend(2 * script.length)
  for (const letter of script) {
    const next = cell + topology.offsets[sideOf(letter)]
    if (topology.cells[next] & (DOOR | PORTAL)) gate = next
    cell = topology.landing(next)
    const place = prizes.map.placeAt(cell)!
    if (place !== play.at) play.enter(place)
  }
  return { play, cell, gate }
}

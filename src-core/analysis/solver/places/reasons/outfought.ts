import { strikesOf } from '../../../../mechanics/fight'
import { variantOf } from '../../../../simulation/variant'
import { formatCount } from '../../../../limits'
import { atOnce } from '../../../../work'
import type { Place } from '../../../map/place'
import { thingAt } from '../../../phrases'
import { winningStops, winningPrizes } from '../find-win'
import { reason, type Reason } from '../../reason'
import type { Puzzle } from '../puzzle'
import { SearchState } from '../search/search-state'
import { firstObstacle } from './obstacle'

/** Of the searches for a way that is less short, each may take this much. */
const WORK_A_TRY = 4_000_000
/** More than a level's fights are likely to cost, and still exact in sums. */
const ENDLESS_CREDIT = 2 ** 50

/** Why monsters and traps keep the hero from a win that its keys would allow. */
export function outfought(puzzle: Puzzle): Reason | null {
  let best = lowestPoint(puzzle, ENDLESS_CREDIT)
  if (!best) return best === null ? outmatched(puzzle) : null

  let isLeast = true
  // The first way found is often the best, so every other try asks for just one less.
  for (let tooLittle = 0, round = 0; best.short - tooLittle > 1 && isLeast; round++) {
    const credit: number = round % 2 ? Math.floor((tooLittle + best.short) / 2) : best.short - 1
    const better = puzzle.budget.attempt(() => lowestPoint(puzzle, credit), WORK_A_TRY)
    if (better) best = better
    else if (better === null) tooLittle = credit
    else isLeast = false
  }
  const { trapDamage, monster, cell } = best.place
  const { x, y } = puzzle.level.maze.positionOf(cell)
  const foe =
    monster ?? puzzle.level.traps.find((trap) => trapDamage && trap.x === x && trap.y === y)!
  const message = `${puzzle.hero.name} is ${formatCount(best.short)} health short at ${thingAt(foe)}`
  return reason('damage', isLeast ? message : `${message}, on the best way found`, foe)
}

/** How far below the least that lives some win on this credit sinks, and where. */
function lowestPoint(puzzle: Puzzle, credit: number) {
  const prizes = winningPrizes(puzzle.of(puzzle.level, { credit }))
  const stops = atOnce(winningStops(prizes))
  if (!stops) return stops
  const play = new SearchState(prizes)
  let lowest = { short: 0, place: stops[0] }
  stops.forEach((place, index) => {
    const trapDamage = index === 0 ? 0 : place.trapDamage
    const damage = trapDamage + (play.isGone(place) ? 0 : play.fightCost(place))
    const short = puzzle.leastHealth - (play.health - damage)
    if (short > lowest.short) lowest = { short, place }
    play.enter(place, trapDamage)
  })
  return lowest
}

/** No health would do: there is a monster that the hero cannot hurt. */
function outmatched(whole: Puzzle): Reason | null {
  const monsters = whole.level.monsters.map((monster) => monster.with({ damage: 0 }))
  const puzzle = whole.of(variantOf(whole.level, { monsters, traps: [] }))
  const survey = puzzle.survey(true)
  const isTooTough = ({ monster }: Place) =>
    monster !== null && strikesOf(monster, survey.attack) === Infinity
  const isGoal = puzzle.hasExit ? ({ isExit }: Place) => isExit : isTooTough
  const monster = (
    firstObstacle(puzzle, isGoal, isTooTough)?.obstacle ??
    firstObstacle(puzzle, ({ key }) => key >= 0 && !survey.keys.has(key), isTooTough)?.obstacle
  )?.monster
  const { name } = puzzle.hero
  if (!monster)
    return reason('damage', `${name} cannot find attack enough to hurt what bars the way`)
  const attack = `${name}'s attack, at most ${formatCount(survey.attack)},`
  const message = `${attack} cannot hurt ${thingAt(monster)}, whose defense is ${formatCount(monster.defense)}`
  return reason('damage', message, monster)
}

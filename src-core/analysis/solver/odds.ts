import type { Level } from '../../level/level'
import { leastHealth } from '../../level/rules'
import { maxHealthOf } from '../../level/hero'
import { fightCost } from '../../mechanics/fight'
import { moves, movesByChance } from '../../mechanics/monster'
import { variantOf } from '../../simulation/variant'
import type { Work } from '../../work'
import type { Budget } from '../budget'
import type { Answers } from './answers'
import { chanceOfScript, weighEveryPlay } from './engine/weigh'
import { isBoundByStandIn, standInFor } from './places/stand-in'
import { firstOf } from './take-turns'
import { atBest, atRolls, atWorst } from './variants'
import { findWin } from './verdict'

/** The level without its movers, for a hero who has set aside all that they could cost; or null. */
function withMoversPaidFor(level: Level): Level | null {
  const [hero] = level.heroes
  const cost = level.monsters
    .filter(moves)
    .reduce((sum, monster) => sum + fightCost(monster, hero), 0)
  if (!isBoundByStandIn(level) || hero.health - cost < leastHealth(level.rules)) return null
  const poorer = hero.with({
    health: hero.health - cost,
    maxHealth: maxHealthOf(hero, level.rules) - cost,
  })
  const standIn = standInFor(variantOf(level, { heroes: [poorer] }))
  // With its exits under signs or levers, the stand-in would be one to clear.
  return standIn.exits.length > 0 ? standIn : null
}

/** Closes in on a perfect player's chance, from both sides. For a level with one hero and an aim. */
export function* narrowOdds(level: Level, budget: Budget, answers: Answers): Work {
  const hasChanceMoves = level.monsters.some(movesByChance)

  function* sure(): Work {
    const harshest = hasChanceMoves ? withMoversPaidFor(atWorst(level)) : atWorst(level)
    if (harshest && (yield* findWin(harshest, budget))) return answers.narrowOdds({ low: 1 })
    // One script that is played blindly does no better than a player who sees the rolls.
    for (const share of hasChanceMoves ? [] : [0.75, 0.5, 0.25, 0]) {
      const win = yield* findWin(atRolls(level, share), budget)
      if (win) return answers.narrowOdds({ low: yield* chanceOfScript(level, win.script, budget) })
    }
  }
  function* impossible(): Work {
    if ((yield* findWin(atBest(level), budget)) === null) answers.narrowOdds({ high: 0 })
  }
  yield* firstOf(budget, [
    sure(),
    impossible(),
    weighEveryPlay(level, budget, (odds) => answers.narrowOdds(odds)),
  ])
}

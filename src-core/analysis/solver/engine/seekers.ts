import type { Level } from '../../../level/level'
import { scriptOf } from '../../../maze/move'
import { Random } from '../../../random'
import { Engine } from '../../../simulation/engine/engine'
import { ESCAPED } from '../../../simulation/outcome'
import { SeededDice } from '../../../simulation/state/dice'
import { variantOf } from '../../../simulation/variant'
import type { Work } from '../../../work'
import type { Budget } from '../../budget'
import type { Win } from '../method'
import { boardOf } from './open-search'

const SEEDS = 16
const MOST_TURNS = 20_000
/** With moves given, even none, the engine notes what each hero has chosen. */
const NONE_GIVEN = new Map<number, string>()

/** A win by the hero's own behavior or by a seeker. On a large level it may come before any search's. */
export function* winByBehaviors(level: Level, budget: Budget): Work<Win | undefined> {
  const [hero] = level.heroes
  const behaviors = new Set([hero.behavior, 'cautious', 'runner', 'hunter'] as const)
  const rules = {
    ...level.rules,
    maxTurns: Math.max(hero.script.length, Math.min(level.rules.maxTurns, MOST_TURNS)),
  }
  for (const behavior of behaviors) {
    if (behavior === 'expert') continue
    const heroes = [behavior === hero.behavior ? hero : hero.with({ behavior, noise: 0 })]
    const engine = new Engine(boardOf(variantOf(level, { heroes, rules }), budget))
    for (let seed = 1; seed <= SEEDS; seed++) {
      // The monsters get a generator of their own, so that the moves replay as a script with this seed.
      engine.state.dice = new SeededDice(new Random(seed))
      const sides: number[] = []
      for (engine.start(seed + SEEDS); engine.end === null; yield) {
        const { effort } = engine
        engine.step(NONE_GIVEN)
        sides.push(engine.turn.chosen[0])
        budget.spend(8 + engine.effort - effort)
      }
      if (engine.state.fates[0] === ESCAPED || engine.end === 'cleared')
        return { script: scriptOf(Uint8Array.from(sides)), seed }
    }
  }
}

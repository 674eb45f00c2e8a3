import type { Level } from '../../level/level'
import { valuesOf } from '../../level/thing'
import type { AnyThing } from '../../level/things'
import { movesByChance } from '../../mechanics/monster'
import { atOnce, type Work } from '../../work'
import type { Budget } from '../budget'
import { thingAt } from '../phrases'
import type { Win } from '../solver/method'
import { USABLE_KINDS, usedBy, winWithout } from '../solver/needed'
import { alone, atBest } from '../solver/variants'
import { MOST_OF_A_KIND, problem, type Problem } from './problem'

export const neededThings = (level: Level): AnyThing[] =>
  USABLE_KINDS.flatMap((kind) => level.things(kind).filter((thing) => valuesOf(thing).needed))

/** The things marked `needed` that some win of this hero never uses, with the best rolls. */
export function skippableProblems(whole: Level, hero: number, budget: Budget): Problem[] {
  const level = atBest(alone(whole, hero))
  const wins = new Map<AnyThing, Win | null>()
  const needed = neededThings(level)

  function* search(): Work {
    for (const thing of needed) {
      const win = wins.has(thing) ? undefined : yield* winWithout(level, thing, budget)
      if (win === null) wins.set(thing, null)
      const used = win && usedBy(level, win, budget)
      for (const other of used ? needed : [])
        if (!used!.has(other) && !wins.has(other)) wins.set(other, win!)
    }
  }
  budget.attempt(() => atOnce(search()))

  const { name } = level.heroes[0]
  const skipped = needed.flatMap((thing) => {
    const win = wins.get(thing)
    if (!win) return []
    const play = level.monsters.some(movesByChance) ? win : { script: win.script }
    const message = `${thingAt(thing)} is marked as needed, but ${name} can win without it`
    return { ...problem('skippable', message, thing), hero, ...play }
  })
  const open = needed.find((thing) => !wins.has(thing))
  const doubt =
    open &&
    problem('undecided', `the search could not tell whether every win needs ${thingAt(open)}`, open)
  return [...skipped.slice(0, MOST_OF_A_KIND), ...(doubt ? [doubt] : [])]
}

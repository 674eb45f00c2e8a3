import type { Arrival } from '#core/game/arrival'
import { CARRIED } from '#core/game/game'
import { isSameValue } from '#core/mechanics/fields'
import { describeArrival } from './describe-arrival'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** Whom the verdict, the problems and the solver speak of. */
export interface JudgedHero {
  /** Its place in the level's list. */
  readonly hero: number
  /** In a game: what the first hero arrives with, where that is not its own already. */
  readonly brought: Partial<Arrival>
}

function broughtTo({ level, levelOnArrival }: LevelDocument): Partial<Arrival> {
  const [own, arrived] = [level.heroes[0], levelOnArrival.heroes[0]]
  const differing = CARRIED.filter((part) => !isSameValue(own?.[part], arrived?.[part]))
  return Object.fromEntries(differing.map((part) => [part, arrived[part]]))
}

export const bringsAnything = (document: LevelDocument): boolean =>
  Object.keys(broughtTo(document)).length > 0

/** Null until the game's review has found out how it arrives. */
export const judgedHero = (document: LevelDocument): JudgedHero | null =>
  document.isCarriedInto && document.state.arrival === undefined
    ? null
    : { hero: chosenHero(document), brought: broughtTo(document) }

/** Such as "arriving with 7 health". Empty where there is only one thing that a verdict could mean. */
export function judgedAs(document: LevelDocument): string {
  if (!document.isCarriedInto || document.level.heroes.length === 0) return ''
  if (document.state.arrival === null) return 'by its own values, as no way here is known'
  const brought = broughtTo(document)
  const parts = CARRIED.filter((part) => part in brought)
  return parts.length > 0
    ? `arriving with ${describeArrival(document.levelOnArrival.heroes[0], parts)}`
    : ''
}

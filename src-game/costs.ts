// What a step would cost the hero as it is now, shown before it is taken.
import { fightCost } from '#core/mechanics/fight'
import type { AnyThing } from '#core/level/level'
import { leastHealth } from '#core/level/rules'
import { thingsAt } from '#core/level/thing-index'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'
import { labelOfThing, shortNumber, type Label } from '#drawing/labels'
import type { Attempt } from './attempt'

interface Cost {
  /** Infinity for a monster that the hero cannot hurt. */
  least: number
  most: number
}

function costOf({ hero }: Attempt, thing: AnyThing): Cost | null {
  if (thing.kind === 'traps') return { least: thing.damage, most: thing.damage }
  if (thing.kind !== 'monsters') return null
  return { least: fightCost(thing, hero, thing.damage), most: fightCost(thing, hero) }
}

const kills = ({ hero, level }: Attempt, damage: number) =>
  hero.health - damage < leastHealth(level.rules)

/** One that could kill is red, and has a "!". */
export function costLabel(attempt: Attempt, thing: AnyThing): Label | undefined {
  const cost = costOf(attempt, thing)
  if (!cost) return labelOfThing(thing)
  const [least, most] = [cost.least, cost.most].map(shortNumber)
  const range = least === most ? most : (least + most).length > 4 ? `≤${most}` : `${least}–${most}`
  if (!kills(attempt, cost.most)) return { text: range, tone: 'plain' }
  return { text: cost.most === Infinity ? '∞' : `${range}!`, tone: 'danger' }
}

export function dangersAt({ play, level }: Attempt, { x, y }: Position): AnyThing[] {
  if (!level.maze.isOpen(x, y)) return []
  const monster = play.now.monsterAt(x, y)
  return [...(monster ? [monster] : []), ...thingsAt(level.traps, x, y)]
}

/** "Ogre costs 5 to 9 health, and may kill you." Empty where a cell is safe. */
export function describeDangers(attempt: Attempt, at: Position): string {
  const dangers = dangersAt(attempt, at)
  if (dangers.length === 0) return ''
  const names = dangers.map(
    (thing) => ('name' in thing && thing.name) || `A ${thing.kind.slice(0, -1)}`,
  )
  const sum = (part: keyof Cost) =>
    dangers.reduce((total, thing) => total + costOf(attempt, thing)![part], 0)
  const [least, most] = [sum('least'), sum('most')]
  if (most === Infinity) return `You cannot hurt ${names[0]} yet: it would kill you.`
  const amount =
    least === most ? formatCount(most) : `${formatCount(least)} to ${formatCount(most)}`
  const risk = kills(attempt, least)
    ? ', and would kill you'
    : kills(attempt, most)
      ? ', and may kill you'
      : ''
  return `${names.join(' and ')} ${names.length > 1 ? 'cost' : 'costs'} ${amount} health${risk}.`
}

import type { AnyThing } from '#core/level/things'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { Move } from '#core/maze/move'
import type { Play } from '#core/simulation/timeline/play'
import { shorten } from '#core/wording'

/** Why the player's step came to nothing. */
export interface Refusal {
  readonly place: Position
  /** A few words, for the canvas. */
  readonly caption: string
  readonly sentence: string
}

function explain({ now, hero }: Play, thing: AnyThing): [caption: string, sentence: string] | null {
  const { name, wallet } = now.hero(hero)
  const lacks = (key: string, fact: string): [string, string] => [
    `needs the ${shorten(key)} key`,
    `${fact}: ${name} has no ${key} key`,
  ]
  if (thing.kind === 'doors') return lacks(thing.key, `${thing.name || 'The door'} is locked`)
  if (thing.kind === 'pits' && thing.key) return lacks(thing.key, 'There is no way across')
  if (thing.kind === 'gates') return ['shut', `${thing.name || 'The gate'} is shut`]
  if (thing.kind !== 'shops') return null
  const [shop, price] = [thing.name || 'The shop', thing.prices.at(now.stateOf(thing))]
  if (price === undefined) return ['sold out', `${shop} is sold out`]
  const asked = `${formatCount(price)} gold`
  return [`costs ${asked}`, `${shop} asks ${asked}: ${name} has ${formatCount(wallet)}`]
}

/** Of the step into the turn shown. */
export function refusalOf(play: Play): Refusal | null {
  const { now, places, events, hero, script, turn } = play
  const move = script[turn - 1] as Move | undefined
  const hasMoved = places.cells[hero] !== places.previousCells[hero]
  if (!move || hasMoved || now.hero(hero).fate !== 'alive') return null
  const hasBought = events.ofTurn(turn).some((event) => event.type === 'buy' && event.hero === hero)
  const { obstacle } = now.preview(hero, move)
  const words = obstacle && !hasBought && explain(play, obstacle)
  return words ? { place: obstacle, caption: words[0], sentence: words[1] } : null
}

// What the line under the level says: what is in the way, what a step would cost, and the goal.
import type { AnyThing } from '#core/level/level'
import type { ThingTypes } from '#core/level/things'
import type { Position } from '#core/maze/cell'
import { DIRECTIONS } from '#core/maze/directions'
import type { RunEvent } from '#core/simulation/events'
import type { StepPreview } from '#core/simulation/preview'
import type { Gifts } from '#core/sprites/items'
import { dangersOf, type Attempt } from './attempt'
import type { Happening } from './game'
import { say, sayCount } from './words'

export const controlsHint = (): string =>
  say(
    matchMedia('(pointer: coarse)').matches
      ? 'touchHint'
      : window !== top && !document.hasFocus()
        ? 'frameHint'
        : 'keysHint',
  )

const together = (parts: string[]): string =>
  parts.reduce((first, second) => say('and', { first, second }))

const amountsOf = ({ health, attack, defense }: Omit<Gifts, 'key'>): string[] =>
  [
    health > 0 && say('someHealth', { count: health }),
    attack > 0 && say('someAttack', { count: attack }),
    defense > 0 && say('someDefense', { count: defense }),
  ].flatMap((amount) => (amount ? `+${amount}` : []))

const keyOf = ({ key }: { key: string }): string[] => (key ? [say('theKey', { key })] : [])

/** What the hero gained in an event, a line each. */
export function gainsIn(event: RunEvent): string[] {
  if (event.type !== 'take' && event.type !== 'buy') return []
  return amountsOf({ ...event, health: event.healed })
}

/** For a screen reader, as the sighted have it in pictures. */
export function tellEvent(event: RunEvent): string[] {
  if (event.type === 'collect') return [`+${say('someGold', { count: event.gold })}`]
  if ('damage' in event) return [`−${say('someHealth', { count: event.damage })}`]
  return 'healed' in event ? [...keyOf(event), ...gainsIn(event)] : []
}

const nameOf = (danger: AnyThing): string =>
  ('name' in danger && danger.name) || say(danger.kind === 'traps' ? 'aTrap' : 'aMonster')

function describeCost(step: StepPreview): string {
  const names = dangersOf(step).map(nameOf)
  if (names.length === 0) return ''
  const { least, most, kills } = step.cost
  if (most === Infinity) return say('cannotHurt', { name: names[0] })
  const word = kills === 'yes' ? 'wouldKill' : kills === 'maybe' ? 'mayKill' : 'costs'
  const amount = least === most ? most : say('range', { least, most })
  return say(word, { name: together(names), amount })
}

function describeOffer({ play }: Attempt, shop: ThingTypes['shops'], sells: boolean): string {
  const name = shop.name || say('aShop')
  const price = shop.prices.at(play.now.stateOf(shop))
  if (price === undefined) return say('soldOut', { name })
  const ware = [...keyOf(shop), ...amountsOf(shop)].join(', ') || '?'
  return say(sells ? 'offer' : 'tooDear', { name, ware, price })
}

function describeObstacle(attempt: Attempt, { x, y }: Position): string {
  const { hero } = attempt
  const step = DIRECTIONS.find(({ dx, dy }) => hero.x + dx === x && hero.y + dy === y)
  const thing = step && attempt.preview(step.letter).obstacle
  if (thing?.kind === 'doors') return say('doorLocked', { key: thing.key })
  if (thing?.kind === 'pits' && thing.key) return say('pitNeedsKey', { key: thing.key })
  return thing?.kind === 'gates' ? say('gateShut') : ''
}

function goalOf({ level, play: { now } }: Attempt): string {
  if (level.exits.length > 0) return say('reachExit')
  const plates = level.plates.filter((plate) => plate.heavy && !now.isOn(plate)).length
  const left = [
    now.goldLeft > 0 && say('someGold', { count: now.goldLeft }),
    now.monstersLeft > 0 && sayCount(now.monstersLeft, 'oneMonster', 'monsters'),
    now.itemsLeft > 0 && sayCount(now.itemsLeft, 'oneItem', 'items'),
    plates > 0 && sayCount(plates, 'onePlate', 'plates'),
  ].filter(Boolean)
  return left.length > 0 ? say('clearLevel', { left: left.join(', ') }) : ''
}

export function noticeOf(attempt: Attempt, happening: Happening): string {
  if (attempt.state !== 'playing') return ''
  const isBlocked = 'toward' in happening && happening.isBlocked
  const around = DIRECTIONS.map(({ letter }) => {
    const step = attempt.preview(letter)
    const thing = step.obstacle ?? step.meets.at(0)
    return thing?.kind === 'shops'
      ? describeOffer(attempt, thing, step.does === 'use')
      : describeCost(step)
  })
  return (
    (isBlocked && describeObstacle(attempt, happening.toward)) ||
    [...new Set(around)].filter(Boolean).join(' ') ||
    `${goalOf(attempt)} ${attempt.play.turn === 0 ? controlsHint() : ''}`
  )
}

import { thingsAt } from '#core/level/thing-index'
import type { Door } from '#core/level/things'
import { formatCount } from '#core/limits'
import { DIRECTIONS } from '#core/maze/directions'
import { describeEvent, isDeath } from '#core/simulation/events'
import type { Play } from '#core/simulation/timeline/play'
import { counted } from '#core/wording'

/** How a player's game has ended. */
export interface Outcome {
  readonly isWon: boolean
  readonly title: string
  readonly detail: string
}

/** Null while the player can go on. */
export function outcomeOf(play: Play): Outcome | null {
  const { now, events, script } = play
  const { name, fate, health, wallet } = now.hero(play.hero)
  if (fate === 'alive' && now.end !== 'cleared') return null
  // The others may have played on since.
  const turn = Math.min(play.turn, script.length)
  if (fate === 'slain' || fate === 'defeated') {
    const death = events
      .slice(events.countThrough(turn - 1), events.countThrough(turn))
      .find(({ type, hero }) => hero === play.hero && isDeath(type))!
    return { isWon: false, title: 'You died', detail: describeEvent(death, play.heroes) }
  }
  const deed = fate === 'escaped' ? 'escaped' : 'cleared the level'
  const left = `${formatCount(health)} health and ${formatCount(wallet)} gold`
  const detail = `${name} ${deed} in ${counted(turn, 'turn')}, with ${left}`
  return { isWon: true, title: 'You won', detail }
}

/** The locked door that the player's step into the turn shown ran up against. */
export function refusingDoor(play: Play, doors: readonly Door[]): Door | undefined {
  const { now, places, hero, script, turn } = play
  const step = DIRECTIONS.find(({ letter }) => letter === script[turn - 1])
  if (!step || places.cells[hero] !== places.previousCells[hero]) return undefined
  const { x, y, fate, keys } = now.hero(hero)
  const door = thingsAt(doors, x + step.dx, y + step.dy).at(0)
  const isLocked = door && fate === 'alive' && now.doorAt(door.x, door.y)
  return isLocked && !keys.includes(door.key) ? door : undefined
}

export function describeRefusal(play: Play, doors: readonly Door[]): string | null {
  const door = refusingDoor(play, doors)
  const { name } = play.heroes[play.hero]
  return door ? `${door.name || 'The door'} is locked: ${name} has no ${door.key} key` : null
}

import { formatCount } from '#core/limits'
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
  if (fate === 'alive' && !now.hasWon(play.hero)) return null
  // The others may have played on since.
  const turn = Math.min(play.turn, script.length)
  if (fate === 'slain' || fate === 'defeated') {
    const death = events.ofTurn(turn).find(({ type, hero }) => hero === play.hero && isDeath(type))!
    return { isWon: false, title: 'You died', detail: describeEvent(death, play.heroes) }
  }
  const deed = fate === 'escaped' ? 'escaped' : 'cleared the level'
  const left = `${formatCount(health)} health and ${formatCount(wallet)} gold`
  const detail = `${name} ${deed} in ${counted(turn, 'turn')}, with ${left}`
  return { isWon: true, title: 'You won', detail }
}

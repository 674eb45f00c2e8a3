import { fightCost, strikesOf } from '#core/mechanics/fight'
import type { Hero } from '#core/level/hero'
import type { Monster } from '#core/level/monster'
import { leastHealth, type Rules } from '#core/level/rules'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'

/** What a fight would cost a hero as it starts the level; the words follow the hero's name. */
export function describeFight(
  monster: Monster,
  hero: Hero,
  rules: Rules,
): { text: string; isDeadly: boolean } {
  const strikes = strikesOf(monster, hero.attack)
  if (strikes === Infinity) {
    const needed = formatCount(monster.defense + 1)
    return { text: `cannot hurt it, and dies. It takes an attack of ${needed}.`, isDeadly: true }
  }
  const [least, most] = [fightCost(monster, hero, monster.damage), fightCost(monster, hero)]
  if (most === 0) return { text: 'wins unhurt.', isDeadly: false }

  const kills = (cost: number) => hero.health - cost < leastHealth(rules)
  const cost = least === most ? formatCount(most) : `${formatCount(least)} to ${formatCount(most)}`
  const duel = monster.health === null ? '' : ` in ${counted(strikes, 'strike')}`
  const end = kills(least) ? ', and dies' : kills(most) ? ', and may die' : ''
  return {
    text: `loses ${cost} of ${formatCount(hero.health)} health${duel}${end}.`,
    isDeadly: kills(most),
  }
}

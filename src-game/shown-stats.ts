import type { Carried } from '#core/game/game'
import type { Level } from '#core/level/level'

export type ShownStats = Record<'health' | 'gold' | 'attack', boolean>

/** A whole game, which has a `carry`, shows only what matters in it: a puzzle of blocks has no hearts. */
export function shownStats(level: Level, carry?: readonly Carried[]): ShownStats {
  const { monsters, traps, shops, terrain, heroes } = level
  const matters = (stat: Carried) => !carry || carry.includes(stat)
  const hasGold = () =>
    heroes[0].gold > 0 || monsters.some(({ bounty }) => bounty > 0) || terrain.gold.some(Boolean)
  return {
    health: matters('health') || monsters.length + traps.length > 0,
    gold: matters('gold') || shops.length > 0 || hasGold(),
    attack:
      monsters.some(({ health }) => health !== null) ||
      (!!carry && matters('attack') && heroes[0].attack > 1),
  }
}

import { blowCost, fightCost, worstDamage } from '../../mechanics/fight'
import type { RunState } from '../state/run-state'
import { MONSTER } from '../state/tiles'
import type { Effect } from './effect'

function rollFight({ board, stock, random }: RunState, hero: number, index: number): number {
  const foe = board.monsters[index]
  const spread = worstDamage(foe) - foe.damage
  const damage = foe.damage + (spread > 0 ? random.below(spread + 1) : 0)
  return fightCost(foe, { attack: stock.attack[hero], defense: stock.defense[hero] }, damage)
}

/** A fight is the same whoever came to whom. */
export const monster: Effect = {
  mark: MONSTER,
  meet(state, hero, cell) {
    const { board, monsters, stock } = state
    const index = monsters.on(cell)
    const blow = board.plainBlows[index]
    const cost = blow >= 0 ? blowCost(blow, stock.defense[hero]) : rollFight(state, hero, index)
    if (cost === Infinity) {
      state.slay(hero, index)
      return state.note('outmatched', hero, index)
    }
    monsters.kill(cell, hero)
    state.note(state.hurt(hero, cost, index) ? 'fight' : 'slain', hero, index, cost)
  },
}

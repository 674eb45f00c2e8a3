import { fightCost, type Fighter, type Foe } from '#core/mechanics/fight'
import { expect, test } from 'vitest'
import { KIND_VIEWS } from './kinds'

const heroes = [{}, ...KIND_VIEWS.heroes.presets.map(([, , values]) => values)].map(
  (values): Fighter => ({
    attack: 1,
    defense: 0,
    ...values,
  }),
)

test.each(['Sword', 'Shield'])('the %s makes every fight cheaper for every hero', (name) => {
  const [, , values] = KIND_VIEWS.items.presets.find(([each]) => each === name)
  const gift = { attack: 0, defense: 0, ...values }
  for (const [foeName, , numbers] of KIND_VIEWS.monsters.presets) {
    const foe = { maxDamage: null, health: null, defense: 0, ...numbers } as Foe
    for (const { attack, defense } of heroes) {
      const armed = { attack: attack + gift.attack, defense: defense + gift.defense }
      expect(fightCost(foe, armed), `${foeName}, attack ${attack}`).toBeLessThan(
        fightCost(foe, { attack, defense }),
      )
    }
  }
})

// The types that a dungeon is stocked from. Those named as in the palette take their place there.
import type { ThingKind } from '../../mechanics/kinds'
import type { AnyValues } from '../../level/thing'
import type { ThingType } from '../../level/thing-type'

const type = (list: ThingKind, name: string, picture: string, values: AnyValues): ThingType => ({
  name,
  list,
  picture,
  values,
})

const monster = (name: string, damage: number, maxDamage: number) =>
  type('monsters', name, name.toLowerCase(), { damage, maxDamage })

/** Weakest first. */
export const MONSTERS = [
  monster('Slime', 1, 2),
  monster('Bat', 1, 3),
  monster('Spider', 1, 4),
  monster('Goblin', 2, 5),
  monster('Skeleton', 2, 6),
  monster('Ghost', 1, 8),
  monster('Ogre', 4, 9),
  monster('Warlock', 3, 11),
]
export const BOSS = monster('Dragon', 6, 14)

export const POTION = type('items', 'Potion', 'potion', { health: 10 })

const lock = (color: string, door: string, spends: boolean) => {
  const key = color.toLowerCase()
  return {
    key: type('items', `${color} key`, 'key', { key }),
    door: type('doors', door, spends ? 'door' : 'gate', { key, spends }),
  }
}

/** Locks come in a fixed order, so a color can serve again without any key being misspent. */
export const LOCKS = 'Yellow Blue Red Green Purple Orange Pink Cyan White Black'
  .split(' ')
  .map((color) => lock(color, `${color} door`, true))

/** One key opens every vault, and is kept. */
export const VAULT_LOCK = lock('Silver', 'Vault gate', false)

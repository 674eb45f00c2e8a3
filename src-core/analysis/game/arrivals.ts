// What a hero can bring to a level, and which of it can matter there.
import type { Level } from '../../level/level'
import type { Arrival } from '../../game/arrival'
import { CARRIED, type Carried } from '../../game/game'
import { formatCount } from '../../limits'
import { gainsOf } from '../../simulation/search/packer'
import { counted, listed, shorten } from '../../wording'
import { allGoldOf } from '../solver/aim'

const AMOUNTS = ['health', 'attack', 'defense', 'gold'] as const

/** Of what is carried, the parts that could change a play of some levels. */
export interface Concerns {
  readonly parts: readonly Carried[]
  readonly keys: ReadonlySet<string>
  /** On ice a key can carry a hero into a door, so more keys are not always better. */
  readonly hasIce: boolean
}

export const NO_CONCERNS: Concerns = { parts: [], keys: new Set(), hasIce: false }

/** Those of a level, and of the levels after it. */
export function concernsOf(level: Level, carry: readonly Carried[], later: Concerns): Concerns {
  const { monsters, traps, shops, doors, pits, ice } = level
  const keys = new Set([...later.keys, ...[...doors, ...pits].map(({ key }) => key)])
  const counts = {
    health: monsters.length + traps.length,
    attack: monsters.filter(({ health }) => health !== null).length,
    defense: monsters.length,
    gold: shops.length,
    keys: keys.size,
  }
  const parts = carry.filter((part) => counts[part] > 0 || later.parts.includes(part))
  return { parts, keys, hasIce: later.hasIce || ice.length > 0 }
}

export const startOf = ({ heroes: [{ health, attack, defense, gold, keys }] }: Level): Arrival => ({
  health,
  attack,
  defense,
  gold,
  keys,
})

const keysIn = ({ keys }: Arrival, concerns: Concerns): string[] =>
  concerns.parts.includes('keys') ? keys.filter((key) => concerns.keys.has(key)).sort() : []

/** The same for two arrivals that differ in nothing that matters. */
export const nameOf = (arrival: Arrival, concerns: Concerns): string =>
  JSON.stringify(
    concerns.parts.map((part) => (part === 'keys' ? keysIn(arrival, concerns) : arrival[part])),
  )

/** Whether `arrival` can make every play that `other` can. */
export function isAsGood(arrival: Arrival, other: Arrival, concerns: Concerns): boolean {
  if (AMOUNTS.some((part) => concerns.parts.includes(part) && arrival[part] < other[part]))
    return false
  const [held, wanted] = [keysIn(arrival, concerns), keysIn(other, concerns)]
  return lacking(held, wanted).length === 0 && !(concerns.hasIce && held.length > wanted.length)
}

/** Those of `wanted` for which `held` has no key to spare. */
function lacking(held: readonly string[], wanted: readonly string[]): string[] {
  const spare = [...held]
  return wanted.filter((key) => !(spare.includes(key) && spare.splice(spare.indexOf(key), 1)))
}

/** The most of each part that any of them has. */
export function bestOf(arrivals: readonly Arrival[]): Arrival {
  const keys = arrivals.reduce<string[]>((all, { keys }) => [...all, ...lacking(all, keys)], [])
  const [health, attack, defense, gold] = AMOUNTS.map((part) =>
    arrivals.reduce((most, each) => Math.max(most, each[part]), 0),
  )
  return { health, attack, defense, gold, keys }
}

/** No win of the level leaves with more, from its first hero's start. */
export function mostAfter(level: Level): Arrival {
  const { health, attack, defense, keys } = startOf(level)
  const sold = level.shops.flatMap(({ key, prices }) => prices.map(() => key))
  return {
    health: health + gainsOf(level, 'health'),
    attack: attack + gainsOf(level, 'attack'),
    defense: defense + gainsOf(level, 'defense'),
    gold: allGoldOf(level),
    keys: [...keys, ...[...level.items.map(({ key }) => key), ...sold].filter(Boolean)],
  }
}

/** Nor with less. */
export function leastAfter(level: Level): Arrival {
  const { monsters, traps, shops, doors } = level
  const { health, gold, keys, ...gear } = startOf(level)
  return {
    ...gear,
    health: monsters.length + traps.length > 0 ? 0 : health,
    gold: shops.length > 0 ? 0 : gold,
    keys: keys.filter((key) => !doors.some((door) => door.spends && door.key === key)),
  }
}

/** "3 health, 2 attack and no keys". */
export function describeArrival(arrival: Arrival, concerns: Concerns): string {
  const keys = keysIn(arrival, concerns)
  const held = [...new Set(keys)].map((key) =>
    counted(keys.filter((other) => other === key).length, `${shorten(key)} key`),
  )
  const parts = CARRIED.filter((part) => concerns.parts.includes(part))
  return listed(
    parts.flatMap((part) =>
      part !== 'keys'
        ? `${formatCount(arrival[part])} ${part}`
        : held.length > 0
          ? held
          : 'no keys',
    ),
  )
}

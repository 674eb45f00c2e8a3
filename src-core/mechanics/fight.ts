export interface Foe {
  readonly damage: number
  readonly maxDamage: number | null
  readonly health: number | null
  readonly defense: number
}

export interface Fighter {
  readonly attack: number
  readonly defense: number
}

export const worstDamage = ({ damage, maxDamage }: Pick<Foe, 'damage' | 'maxDamage'>): number =>
  maxDamage ?? damage

export const blowCost = (damage: number, defense: number): number => Math.max(0, damage - defense)

/** How often the monster strikes before it falls: Infinity if this attack cannot hurt it. */
export function strikesOf({ health, defense }: Foe, attack: number): number {
  if (health === null) return 1
  return attack > defense ? Math.ceil(health / (attack - defense)) - 1 : Infinity
}

/**
 * The health that a fight takes, which can outgrow 32 bits. Infinity if the hero cannot win it.
 * @param damage As rolled; by default, the worst.
 */
export function fightCost(monster: Foe, hero: Fighter, damage = worstDamage(monster)): number {
  const strikes = strikesOf(monster, hero.attack)
  return strikes === Infinity ? Infinity : strikes * blowCost(damage, hero.defense)
}

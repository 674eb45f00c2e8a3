import { worstDamage } from '../../mechanics/fight'
import { maxHealthOf } from '../../level/hero'
import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import { variantOf } from '../../simulation/variant'

// The levels that questions are really asked of.

export const moves = ({ movement }: Monster): boolean => movement !== 'still'
export const rolls = (monster: Monster): boolean => worstDamage(monster) > monster.damage

export const alone = (level: Level, hero: number): Level =>
  variantOf(level, { heroes: [level.heroes[hero]] })

const fixed = (monster: Monster, damage: number, movement: Monster['movement']): Monster =>
  monster.movement !== movement || rolls(monster)
    ? monster.with({ damage, maxDamage: null, movement })
    : monster

/** Every roll is at its worst, and every monster stands still. */
export function atWorst(level: Level, { keepsMoving = false } = {}): Level {
  const monsters = level.monsters.map((monster) =>
    fixed(monster, worstDamage(monster), keepsMoving ? monster.movement : 'still'),
  )
  if (!level.monsters.some(rolls)) return variantOf(level, { monsters })
  // A roll may go past the classic range of a fixed damage.
  const heroes = level.heroes.map((hero) =>
    hero.with({ maxHealth: maxHealthOf(hero, level.rules) }),
  )
  return variantOf(level, { monsters, heroes, rules: { ...level.rules, ranges: 'wide' } })
}

/** Every roll is at its best, and what moves has gone away. What fails here can never be done. */
export const atBest = (level: Level): Level =>
  variantOf(level, {
    monsters: level.monsters
      .filter((monster) => !moves(monster))
      .map((monster) => fixed(monster, monster.damage, 'still')),
  })

/** With no monsters or traps, and of the items only the keys. */
export const locksOnly = (level: Level): Level =>
  variantOf(level, {
    monsters: [],
    traps: [],
    items: level.items
      .filter(({ key }) => key !== '')
      .map((item) =>
        item.health + item.attack + item.defense > 0
          ? item.with({ health: 0, attack: 0, defense: 0 })
          : item,
      ),
  })

/** The level in which a solution's script plays out: the hero alone, with turns enough. */
export function solutionLevel(level: Level, hero: number, script: string): Level {
  return variantOf(level, {
    heroes: [level.heroes[hero].with({ behavior: 'script', script })],
    rules: { ...level.rules, maxTurns: script.length },
  })
}

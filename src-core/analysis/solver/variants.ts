import { lifted } from '../../level/rules'
import { maxHealthOf } from '../../level/hero'
import { Level, type AnyThing, type ThingLists } from '../../level/level'
import type { Monster } from '../../level/monster'
import { Terrain } from '../../level/terrain'
import { worstDamage } from '../../mechanics/fight'
import { byKind, type ThingKind } from '../../mechanics/kinds'
import { moves, rolls } from '../../mechanics/monster'
import { variantOf } from '../../simulation/variant'

// The levels that questions are really asked of.

export const alone = (level: Level, hero: number): Level =>
  variantOf(level, { heroes: [level.heroes[hero]] })

/** With other things of every kind, on other ground if that is given. */
export function rebuilt(
  level: Level,
  thingsOf: (kind: ThingKind) => readonly AnyThing[],
  { maze = level.maze, gold = level.terrain.gold } = {},
): Level {
  const lists = byKind(thingsOf) as unknown as ThingLists
  return new Level(new Terrain(maze, lists.monsters, gold), { ...level, ...lists })
}

/** With monsters whose damage may lie past the classic range. */
export function withMonsters(level: Level, monsters: readonly Monster[]): Level {
  const heroes = level.heroes.map((hero) =>
    hero.with({ maxHealth: maxHealthOf(hero, level.rules) }),
  )
  return variantOf(level, { monsters, heroes, rules: lifted(level.rules) })
}

/** Every roll lies this share of the way from its best to its worst. */
export function atRolls(level: Level, share: number): Level {
  if (!level.monsters.some(rolls)) return level
  const fixed = (monster: Monster): Monster => {
    const damage = monster.damage + Math.round(share * (worstDamage(monster) - monster.damage))
    return rolls(monster) ? monster.with({ damage, maxDamage: null }) : monster
  }
  return withMonsters(level, level.monsters.map(fixed))
}

export const atWorst = (level: Level): Level => atRolls(level, 1)
export const atBest = (level: Level): Level => atRolls(level, 0)

export const withoutMovers = (level: Level): Level =>
  level.monsters.some(moves)
    ? variantOf(level, { monsters: level.monsters.filter((monster) => !moves(monster)) })
    : level

export const tamed = (monster: Monster): Monster =>
  monster.with({ damage: 0, maxDamage: null, health: null })

/** Nothing hurts, but monsters still move, press plates and send their signals. */
export const harmless = (level: Level): Level =>
  variantOf(withMonsters(level, level.monsters.map(tamed)), { traps: [] })

/** The level in which a solution's script plays out: the hero alone, with turns enough. */
export function solutionLevel(level: Level, hero: number, script: string): Level {
  return variantOf(level, {
    heroes: [level.heroes[hero].with({ behavior: 'script', script })],
    rules: { ...level.rules, maxTurns: script.length },
  })
}

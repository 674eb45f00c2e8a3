import { fightCost } from '../../mechanics/fight'
import type { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import { leastHealth } from '../../level/rules'
import { awaitsSignal } from '../../level/signal'
import { thingsAt } from '../../level/thing-index'
import type { Position } from '../../maze/cell'
import { Engine } from '../../simulation/engine/engine'
import { Board } from '../../simulation/state/board'
import { listed } from '../../wording'
import { openNeighbors } from '../neighbors'
import { at } from '../phrases'
import { SOLVER_SEED } from '../solver/replay'
import { atBest } from '../solver/variants'
import { problems, type Problem } from './problem'
import type { Reach } from './reach'

function isClearedAtOnce(level: Level): boolean {
  if (level.exits.length > 0) return false
  const engine = new Engine(new Board(atBest(level)))
  engine.start(SOLVER_SEED)
  return engine.end === 'cleared'
}

export function heroProblems(reach: Reach): Problem[] {
  const { heroes, exits, maze, terrain, rules } = reach.level
  const named = (hero: Hero): string => `${hero.name} ${at(hero)}`
  const leadsOut = ({ x, y }: Hero): boolean => reach.leadsOut(maze.indexOf(x, y))
  const isWalledIn = (hero: Hero): boolean =>
    openNeighbors(maze, hero).length === 0 && !leadsOut(hero)
  const cutOff = heroes.filter((hero) => exits.length > 0 && !leadsOut(hero) && !isWalledIn(hero))
  const walledIn = heroes.filter(isWalledIn)
  const monsterUnder = ({ x, y }: Hero) => terrain.monsterAt(x, y)
  const doomed = heroes.filter((hero) => {
    const monster = monsterUnder(hero)
    return (
      monster &&
      !awaitsSignal(monster.when) &&
      hero.health - fightCost(monster, hero, monster.damage) < leastHealth(rules)
    )
  })

  const taken = new Set<number>()
  const shared = new Set<number>()
  for (const cell of heroes.map(({ x, y }) => maze.indexOf(x, y))) {
    if (taken.has(cell)) shared.add(cell)
    taken.add(cell)
  }
  const crowds = [...shared].map((cell) => maze.positionOf(cell))
  const namesAt = ({ x, y }: Position): string =>
    listed(thingsAt(heroes, x, y).map(({ name }) => name))

  return [
    ...problems(
      'hero-walled-in',
      walledIn.length > 0 && isClearedAtOnce(reach.level) ? [] : walledIn,
      (hero) => `${named(hero)} is walled in`,
    ),
    ...problems('hero-cut-off', cutOff, (hero) => `${named(hero)} has no way to an exit`),
    ...problems(
      'hero-slain-at-start',
      doomed,
      (hero) => `${named(hero)} starts on ${monsterUnder(hero)!.name}, and cannot survive it`,
    ),
    ...problems(
      'heroes-together',
      crowds,
      (crowd) => `${namesAt(crowd)} start together ${at(crowd)}, and clash at once`,
    ),
  ]
}

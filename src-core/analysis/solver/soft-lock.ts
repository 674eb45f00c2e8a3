import { signalNamed } from '../../edit/circuits'
import { featuresUpTo, understands } from '../../level/features'
import { maxHealthOf } from '../../level/hero'
import type { Level } from '../../level/level'
import type { Monster } from '../../level/monster'
import { leastHealth } from '../../level/rules'
import { awaitsSignal, heardIn } from '../../level/signal'
import { firstAt, thingsAt } from '../../level/thing-index'
import type { Position } from '../../maze/cell'
import { fightCost } from '../../mechanics/fight'
import { moves } from '../../mechanics/monster'
import { gainsOf } from '../../simulation/search/packer'
import { variantOf } from '../../simulation/variant'
import type { Work } from '../../work'
import type { Budget } from '../budget'
import { findLosingMove } from './engine/losing-move'
import { walksCanBeUndone } from './engine/undoable-walks'
import { findDeadEnd } from './places/soft-lock'
import { isBoundByStandIn, standInFor } from './places/stand-in'
import { replay } from './replay'
import { atBest, tamed, withMonsters } from './variants'

/** A move, other than a push, after which no exit can be reached any more, though one could before. */
export interface SoftLock {
  /** It ends with the move that loses. It is made for a hero who is healed after each turn. */
  readonly script: string
  /** The door or portal of that move, or else the cell that it steps into. */
  readonly place: Position
}

const hasNoOneWay = understands(
  ...featuresUpTo(2, ['heroes', 'exits', 'monsters', 'items', 'traps']),
)

const trapUnder = ({ traps }: Level, { x, y }: Position): number =>
  firstAt(traps, x, y)?.damage ?? 0

export const maySoftLock = (level: Level): boolean =>
  level.exits.length > 0 && (!hasNoOneWay(level) || trapUnder(level, level.heroes[0]) > 0)

const isWired = ({ sends, when }: Monster): boolean => sends !== '' || when !== ''
const mindsWhereMonstersAre = ({ plates, blocks, ice }: Level): boolean =>
  plates.length + blocks.length + ice.length > 0

/** Whether a gate or a monster can come during a run, and so be kept waiting. For a level with no plates. */
function hasLateComers(level: Level): boolean {
  const ofLevers = new Set(level.levers.map(({ sends }) => sends))
  return [...level.gates, ...level.monsters].some(({ when }) => {
    if (when === '') return false
    const { name, needs, stays } = signalNamed(level, heardIn(when))
    return awaitsSignal(when) || (!stays && (needs === 'odd' || ofLevers.has(name)))
  })
}

/** Monsters that move are taken as standing and harmless, which in some levels changes the answer. */
export function canProveSoftLock(level: Level): boolean {
  const movers = level.exits.length > 0 ? level.monsters.filter(moves) : []
  if (movers.length === 0) return true
  if (mindsWhereMonstersAre(level) || hasLateComers(level)) return false
  return !movers.some((mover) => isWired(mover) || mover.bounty > 0)
}

const hasKnownTrifles = understands(
  ...featuresUpTo(2),
  ...`heroes.gold heroes.keys monsters.bounty monsters.sends monsters.when items.sends items.when
    exits.when traps.when portals.when gates gates.when levers levers.sends signs signs.sends signs.when
    shops shops.prices shops.key shops.health shops.attack shops.defense shops.group shops.when
    plates plates.heavy plates.sends blocks ice pits pits.key arrows arrows.when
    arrows.direction=w arrows.direction=a arrows.direction=s`.split(/\s+/),
)

/** Without what can make no difference to a hero who can lose `spare` health on every turn. */
function withoutTrifles(level: Level, spare: number): Level {
  const [hero] = level.heroes
  const isHard = (monster: Monster) => fightCost(monster, hero) + trapUnder(level, monster) > spare
  const hasHard = level.monsters.some(isHard)
  const matters = ({ key, attack, defense }: Level['items' | 'shops'][number]) =>
    key !== '' || (hasHard && attack + defense > 0)
  const buys = level.shops.some(matters)
  const isInTheWay = mindsWhereMonstersAre(level)
  return variantOf(level, {
    monsters: level.monsters.filter(
      (monster) =>
        isInTheWay || isHard(monster) || isWired(monster) || (buys && monster.bounty > 0),
    ),
    traps: level.traps.filter(
      ({ x, y, damage }) => damage > spare || thingsAt(level.monsters, x, y).some(isHard),
    ),
    items: level.items
      .filter((item) => matters(item) || item.sends !== '')
      .map((item) => item.with(hasHard ? { health: 0 } : { health: 0, attack: 0, defense: 0 })),
    shops: buys ? level.shops : level.shops.map((shop) => shop.with({ prices: [] })),
  })
}

/** For a level with one hero. Null if there is none, and undefined if memory ran out first. */
export function* findSoftLock(whole: Level, budget: Budget): Work<SoftLock | null | undefined> {
  if (!maySoftLock(whole)) return null
  const [hero] = whole.heroes
  const health = Math.min(maxHealthOf(hero, whole.rules), hero.health + gainsOf(whole, 'health'))
  const spare = health - leastHealth(whole.rules)
  const standing = atBest(whole).monsters.map((monster) =>
    moves(monster) ? tamed(monster).with({ movement: 'still' }) : monster,
  )
  const still = withMonsters(whole, standing)
  if (still.terrain.monsterAt(hero.x, hero.y) && !replay(still, '', budget)?.isAlive) return null

  const level = hasKnownTrifles(still) ? withoutTrifles(still, spare) : still
  if (trapUnder(level, hero) === 0) {
    if (walksCanBeUndone(level)) return null
    if (isBoundByStandIn(level)) return yield* findDeadEnd(standInFor(level), spare, budget)
  }
  return yield* findLosingMove(level, health, budget)
}

import { scriptMoves } from '../../level/script'
import { DIRECTIONS } from '../../maze/directions'
import { visibleCells } from '../../maze/sight'
import { isOpenToOthers, planOf, walkOf } from './plain-steps'
import { costOfFight, directionOf, distanceTo, key, toward } from './plain-world'

/** The direction that a hero tries, or nothing if it waits. */
export function plainChoice(world, hero) {
  if (hero.behavior === 'script') return directionOf(scriptMoves(hero.script)[world.turn - 1])
  if (hero.behavior === 'random' || (hero.noise > 0 && world.random.fraction() < hero.noise)) {
    return randomStep(world, hero)
  }
  if (hero.behavior === 'wall-follower') return followWall(world, hero)
  return hero.behavior === 'explorer' ? explore(world, hero) : seek(world, hero)
}

function randomStep(world, hero, isShunned = () => false) {
  const isOpen = (direction) => planOf(world, hero, hero, direction) && !isShunned(direction)
  const step = world.choose(world.rules.wander === 'open' ? DIRECTIONS.filter(isOpen) : DIRECTIONS)
  return step && !isShunned(step) ? step : undefined
}

function couldKill(world, hero, monster, trap) {
  const fight = monster ? costOfFight(monster, hero, monster.maxDamage ?? monster.damage) : 0
  return world.kills(hero.health - fight - (trap?.damage ?? 0))
}

/** A step that begins a shortest path, on the level as `seen`, to the first kind of target in reach. */
function headFor(world, seen, hero, wants, isFatal, stopsAt) {
  const endOf = (at, direction) =>
    [walkOf(seen, hero, at, direction)].find((end) => end && !isFatal(end))
  const onward = (at) => (stopsAt(at) ? [] : DIRECTIONS.flatMap((step) => endOf(at, step) ?? []))
  const steps = DIRECTIONS.filter((direction) => endOf(hero, direction))
  for (const isTarget of wants) {
    const far = steps.map((direction) => distanceTo(isTarget, endOf(hero, direction), onward, hero))
    if (Math.min(...far) < Infinity)
      return world.choose(steps.filter((_, at) => far[at] === Math.min(...far)))
  }
  const isDeadly = (direction) =>
    [planOf(seen, hero, hero, direction)?.end].some((end) => end && isFatal(end))
  return randomStep(
    world,
    hero,
    (direction) => planOf(world, hero, hero, direction) && isDeadly(direction),
  )
}

function seek(world, hero) {
  const { gold, items, exits, traps, monsterAt } = world
  const isFatal = (at) =>
    hero.behavior === 'cautious' && couldKill(world, hero, monsterAt(at), traps.get(key(at)))
  const isLoot = (at) => gold.has(key(at)) || items.has(key(at))
  const prizes = { runner: [], collector: [isLoot], cautious: [isLoot], hunter: [monsterAt] }
  const isExit = (at) => exits.has(key(at))
  const isKey = (at) => items.get(key(at))?.key
  return headFor(world, world, hero, [...prizes[hero.behavior], isExit, isKey], isFatal, isExit)
}

function followWall(world, hero) {
  const turned = (dx, dy) => DIRECTIONS.find((other) => other.dx === dx && other.dy === dy)
  const isOpen = (direction, from = hero) => walkOf(world, hero, from, direction)
  const ahead = hero.facing ?? directionOf('w')
  const { dx, dy } = ahead
  const [left, right, back] = [turned(dy, -dx), turned(-dy, dx), turned(-dx, -dy)]
  const hasPassedCorner = isOpen(left) && !isOpen(back, toward(hero, left))
  const way = [...(hasPassedCorner ? [left] : []), ahead, right, back, left].find((step) =>
    isOpen(step),
  )
  hero.facing = way ?? ahead
  return way
}

const SEEN = 'doors exits traps portals gates levers signs shops pits ice arrows'.split(' ')

/** What an explorer does at the end of each turn. */
export function plainLook(world, hero) {
  const { maze, doors, gates, levers, signs, shops, gold, items, monsterAt } = world
  const isOpaque = (x, y) =>
    !maze.isOpen(x, y) || [doors, gates, levers, signs, shops].some((on) => on.has(key({ x, y })))
  hero.inSight = visibleCells(maze, hero, isOpaque).map((cell) => maze.positionOf(cell))
  for (const at of hero.inSight) {
    hero.seen.set(key(at), {
      ...Object.fromEntries(SEEN.map((kind) => [kind, world[kind].get(key(at))])),
      monster: monsterAt(at)?.movement === 'still' ? monsterAt(at) : undefined,
      block: world.blockAt(at),
      loot: gold.has(key(at)) || items.has(key(at)),
    })
  }
}

/** The level as a hero remembers it. A portal is floor until it has been tried. */
function asRemembered(world, hero) {
  const layerOf = (kind) => {
    const get = (cell) =>
      kind !== 'portals' || hero.tried.has(cell) ? hero.seen.get(cell)?.[kind] : undefined
    return { get, has: (cell) => get(cell) !== undefined, everHad: world[kind].everHad }
  }
  const seen = {
    ...world,
    ...Object.fromEntries(SEEN.map((kind) => [kind, layerOf(kind)])),
    blockAt: (at) => hero.seen.get(key(at))?.block,
    monsterAt: (at) => hero.seen.get(key(at))?.monster,
    heroAt: () => undefined,
    landing: (at) => seen.portals.get(key(at))?.to ?? at,
  }
  return seen
}

function explore(world, hero) {
  const known = (at) => hero.seen.get(key(at)) ?? {}
  const moverAt = (at) => hero.inSight.some((seen) => key(seen) === key(at)) && world.monsterAt(at)
  const isFatal = (at) => couldKill(world, hero, moverAt(at) || known(at).monster, known(at).traps)
  const isNewPortal = (at) => known(at).portals && !hero.tried.has(key(at))
  const wants = [
    (at) => known(at).loot && !isNewPortal(at),
    (at) => known(at).exits,
    (at) => !hero.seen.has(key(at)),
    isNewPortal,
  ]
  const stopsAt = (at) => wants.some((isWanted) => isWanted(at))
  return headFor(world, asRemembered(world, hero), hero, wants, isFatal, stopsAt)
}

/** The cell that a monster steps onto, or nothing if it stays. */
export function plainMonsterStep(world, monster) {
  const stepsFrom = (from) =>
    DIRECTIONS.filter((direction) => isOpenToOthers(world, from, direction))
      .map((direction) => toward(from, direction))
      .filter((at) => !world.pits.has(key(at)))
  const free = stepsFrom(monster).filter((at) => !world.monsterAt(at))
  if (monster.movement === 'wander') return world.choose(free)
  if (monster.movement === 'chase' || monster.movement === 'stalk') {
    const far = (from) => distanceTo(world.heroAt, from, stepsFrom)
    const distance = far(monster)
    const steps = distance <= monster.sight ? free.filter((at) => far(at) === distance - 1) : []
    return monster.movement === 'stalk' ? steps[0] : world.choose(steps)
  }
  const route = scriptMoves(monster.route)
  if (monster.movement === 'still' || route === '') return
  const direction = directionOf(route[monster.routePlace % route.length])
  if (direction && !free.some((at) => key(at) === key(toward(monster, direction)))) return
  monster.routePlace++
  return direction && toward(monster, direction)
}

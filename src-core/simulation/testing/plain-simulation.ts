import { scriptMoves } from '../../level/script'
import { plainChoice, plainLook, plainMonsterStep } from './plain-behaviors'
import { plainSignals } from './plain-signals'
import { planOf, priceAt } from './plain-steps'
import { costOfFight, key, plainWorld } from './plain-world'

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** docs/rules.md, written as plainly as can be. Tests hold the fast simulation to it. */
export function plainRun(level, seed) {
  const world = plainWorld(level, seed)
  const { maze, rules, random, gold, items, doors, traps, portals, exits, onGrid, note } = world
  const thingsLeft = () => gold.size + world.monsters.length + items.size
  const goals = world.plates.all.filter(({ heavy }) => heavy)
  const canBeCleared = exits.size === 0 && thingsLeft() + goals.length > 0
  const visits = new Array(maze.cells.length).fill(0)
  /** By turn: where each monster is, or null. */
  const monsterPositions = []
  let heroSteps = 0

  function die(hero, fate, type, details) {
    note(type, hero, { ...details, gold: hero.gold })
    world.goldLost += hero.gold
    Object.assign(hero, { fate, gold: 0 })
  }

  function hurt(hero, damage, [type, fatalType], details, bounty = 0) {
    hero.health -= damage
    const harm = { ...details, damage, health: hero.health }
    if (world.kills(hero.health)) die(hero, 'slain', fatalType, harm)
    else {
      hero.gold += bounty
      note(type, hero, bounty > 0 ? { ...harm, bounty } : harm)
    }
  }

  function move(hero, direction) {
    const { onto, end, block, blockEnd, used } =
      (direction && planOf(world, hero, hero, direction)) ?? {}
    hero.stepped = end !== undefined
    hero.portal = onto && portals.get(key(onto))
    if (end) Object.assign(hero, { x: end.x, y: end.y })
    if (block) push(hero, block, blockEnd)
    if (used) use(hero, used)
  }

  function notePortal(hero) {
    const { portal } = hero
    if (!portal) return
    note('portal', hero, {
      portal: portal.name,
      index: portal.index,
      from: { x: portal.x, y: portal.y },
    })
    hero.tried.add(key(portal))
    const back = portals.byCell[key(hero)]?.[0]
    if (key(back?.to ?? hero) === key(portal)) hero.tried.add(key(hero))
  }

  function push(hero, block, to) {
    Object.assign(block, to)
    note('push', hero, { block: block.name, index: block.index, to })
    const pit = world.pits.get(key(to))
    if (!pit) return
    world.pits.delete(key(to))
    world.blocks = world.blocks.filter((other) => other !== block)
    note('fill', hero, { at: to, index: pit.index })
  }

  function use(hero, thing) {
    const { kind, name, index, text } = thing
    thing.isOn = kind === 'signs' || !thing.isOn
    if (kind === 'levers') return note('pull', hero, { lever: name, on: thing.isOn, index })
    if (kind === 'signs') return note('read', hero, { sign: name, text, index })
    const price = priceAt(world, thing)
    world.sales.set(thing.group || thing, (world.sales.get(thing.group || thing) ?? 0) + 1)
    hero.gold -= price
    world.goldSpent += price
    note('buy', hero, { shop: name, price, ...gain(hero, thing) })
  }

  function clash(rivals) {
    const strongest = rivals.filter((hero) => rivals.every((other) => hero.health >= other.health))
    let winner = strongest[0]
    if (strongest.length > 1 && rules.tie === 'none') winner = null
    if (strongest.length > 1 && rules.tie === 'random') {
      winner = strongest[random.below(strongest.length)]
    }
    for (const loser of rivals.filter((hero) => hero !== winner)) {
      die(loser, 'defeated', 'clash', { winner: winner?.index ?? null })
    }
  }

  function unlock(hero, door) {
    doors.delete(key(door))
    if (door.spends) hero.keys.splice(hero.keys.indexOf(door.key), 1)
    note('unlock', hero, { door: door.name, index: door.index, key: door.key, spent: door.spends })
  }

  function fight(hero, monster) {
    const { name, index, damage, maxDamage } = monster
    const rolled = maxDamage > damage ? damage + random.below(maxDamage - damage + 1) : damage
    const cost = costOfFight(monster, hero, rolled)
    if (cost === Infinity) return die(hero, 'slain', 'outmatched', { monster: name, index })
    world.monsters = world.monsters.filter((other) => other !== monster)
    hurt(hero, cost, ['fight', 'slain'], { monster: name, index }, monster.bounty)
  }

  function gain(hero, item) {
    const { index, attack, defense } = item
    const most = hero.maxHealth ?? (rules.ranges === 'wide' ? 1_000_000 : 100)
    const health = Math.min(hero.health + item.health, most)
    const healed = health - hero.health
    Object.assign(hero, { health, attack: hero.attack + attack, defense: hero.defense + defense })
    if (item.key) hero.keys.push(item.key)
    return { index, key: item.key, healed, attack, defense, health }
  }

  function take(hero, item) {
    items.delete(key(item))
    note('take', hero, { item: item.name, ...gain(hero, item) })
  }

  function arrive(hero) {
    const cell = key(hero)
    if (doors.has(cell)) unlock(hero, doors.get(cell))
    if (gold.has(cell)) {
      hero.gold += gold.get(cell)
      note('collect', hero, { gold: gold.get(cell) })
      gold.delete(cell)
    }
    if (world.monsterAt(hero)) fight(hero, world.monsterAt(hero))
    if (hero.fate === 'alive' && hero.stepped && traps.has(cell)) {
      const { name, index, damage } = traps.get(cell)
      hurt(hero, damage, ['trap', 'fatal-trap'], { trap: name, index })
    }
    if (hero.fate === 'alive' && items.has(cell)) take(hero, items.get(cell))
    if (hero.fate === 'alive' && exits.has(cell)) {
      hero.fate = 'escaped'
      note('escape', hero, { gold: hero.gold })
    }
  }

  function moveMonster(monster) {
    const step = !monster.isAbsent && plainMonsterStep(world, monster)
    if (!step) return
    Object.assign(monster, step)
    if (world.heroAt(step)) fight(world.heroAt(step), monster)
  }

  function findEnd() {
    const isDone = (hero) =>
      hero.behavior === 'script' && scriptMoves(hero.script).length <= world.turn
    if (onGrid().length === 0) return 'no-heroes'
    if (canBeCleared && thingsLeft() === 0 && goals.every(world.blockAt)) return 'cleared'
    if (onGrid().every(isDone)) return 'scripts-done'
    return world.turn === rules.maxTurns ? 'turn-limit' : null
  }

  for (;;) {
    for (const { x, y } of onGrid()) visits[maze.indexOf(x, y)]++
    for (const cell of world.floor) clash(onGrid().filter((hero) => key(hero) === key(cell)))
    onGrid().forEach(arrive)
    if (world.turn > 0) world.monsters.forEach(moveMonster)
    plainSignals(world, level)
    for (const hero of onGrid()) if (hero.behavior === 'explorer') plainLook(world, hero)
    const positions = level.monsters.map(() => null)
    for (const { index, x, y, isAbsent } of world.monsters)
      if (!isAbsent) positions[index] = { x, y }
    monsterPositions.push(positions)
    if (findEnd()) break
    world.turn++
    heroSteps += onGrid().length
    const choices = onGrid().map((hero) => plainChoice(world, hero))
    onGrid().forEach((hero, at) => move(hero, choices[at]))
    onGrid().forEach(notePortal)
  }

  const result = {
    seed,
    turns: world.turn,
    end: findEnd(),
    goldLeft: sum([...gold.values()]),
    goldLost: world.goldLost,
    goldSpent: world.goldSpent,
    blocks: world.floor.filter(world.blockAt).map(({ x, y }) => ({ x, y })),
    signals: [...world.signals].sort(),
    monstersLeft: world.monsters.length,
    heroes: world.heroes.map(({ name, x, y, health, gold, fate, attack, defense, keys }) => {
      return { name, x, y, health, gold, fate, attack, defense, keys: keys.sort() }
    }),
  }
  return { result, events: world.events, visits, heroSteps, monsterPositions }
}

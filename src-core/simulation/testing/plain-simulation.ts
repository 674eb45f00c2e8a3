import { scriptMoves } from '../../level/script'
import { DIRECTIONS } from '../../maze/directions'
import { Random } from '../../random'

const key = ({ x, y }) => `${x},${y}`
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** docs/rules.md, written as plainly as can be. Tests hold the fast simulation to it. */
export function plainRun(level, seed) {
  const { maze, rules } = level
  const random = new Random(seed)
  const floor = [...maze.cells.keys()].filter((i) => maze.cells[i]).map((i) => maze.positionOf(i))
  const piles = floor.map((at) => [key(at), level.terrain.goldAt(at.x, at.y)])
  const gold = new Map(piles.filter(([, amount]) => amount > 0))
  const monsters = new Map(level.monsters.map((monster) => [key(monster), monster]))
  const exits = new Set(level.exits.map(key))
  const heroes = level.heroes.map((hero, index) => ({ ...hero, index, gold: 0, fate: 'alive' }))
  const canBeCleared = exits.size === 0 && gold.size + monsters.size > 0
  const events = []
  const visits = new Array(maze.cells.length).fill(0)
  let turn = 0
  let goldLost = 0
  let heroSteps = 0

  const onGrid = () => heroes.filter((hero) => hero.fate === 'alive')
  const choose = (options) => options[Math.floor((random.twelfth() * options.length) / 12)]
  const toward = (at, { dx, dy }) => ({ x: at.x + dx, y: at.y + dy })
  const around = (at) => DIRECTIONS.map((direction) => toward(at, direction))
  const isOpen = (at) => maze.isOpen(at.x, at.y)
  const note = (type, { index, x, y }, details) =>
    events.push({ type, turn, hero: index, x, y, ...details })

  function randomStep(hero, canEnter) {
    const step = choose(rules.wander === 'open' ? around(hero).filter(canEnter) : around(hero))
    return step && canEnter(step) ? step : hero
  }

  function distanceTo(targets, from, canEnter) {
    const seen = new Set([key(from)])
    for (let layer = [from], distance = 0; layer.length > 0; distance++) {
      if (layer.some((at) => targets.has(key(at)))) return distance
      layer = layer
        .filter((at) => !exits.has(key(at)))
        .flatMap(around)
        .filter((at) => canEnter(at) && !seen.has(key(at)) && seen.add(key(at)))
    }
    return Infinity
  }

  function destination(hero) {
    if (hero.behavior === 'script') {
      const direction = DIRECTIONS.find(
        ({ letter }) => letter === scriptMoves(hero.script)[turn - 1],
      )
      return direction && isOpen(toward(hero, direction)) ? toward(hero, direction) : hero
    }
    if (hero.behavior === 'random' || (hero.noise > 0 && random.fraction() < hero.noise)) {
      return randomStep(hero, isOpen)
    }
    const isFatal = (at) => monsters.get(key(at))?.damage > hero.health
    const canEnter = (at) => isOpen(at) && !(hero.behavior === 'cautious' && isFatal(at))
    const prizes = { runner: exits, collector: gold, cautious: gold, hunter: monsters }
    for (const targets of [prizes[hero.behavior], exits]) {
      const distance = distanceTo(targets, hero, canEnter)
      if (distance === Infinity) continue
      const steps = around(hero).filter(canEnter)
      return choose(steps.filter((at) => distanceTo(targets, at, canEnter) === distance - 1))
    }
    return randomStep(hero, canEnter)
  }

  function die(hero, fate) {
    goldLost += hero.gold
    Object.assign(hero, { fate, gold: 0 })
  }

  function clash(rivals) {
    const strongest = rivals.filter((hero) => rivals.every((other) => hero.health >= other.health))
    let winner = strongest[0]
    if (strongest.length > 1 && rules.tie === 'none') winner = null
    if (strongest.length > 1 && rules.tie === 'random') {
      winner = strongest[random.below(strongest.length)]
    }
    for (const loser of rivals.filter((hero) => hero !== winner)) {
      note('clash', loser, { winner: winner?.index ?? null, gold: loser.gold })
      die(loser, 'defeated')
    }
  }

  function arrive(hero) {
    const cell = key(hero)
    if (gold.has(cell)) {
      hero.gold += gold.get(cell)
      note('collect', hero, { gold: gold.get(cell) })
      gold.delete(cell)
    }
    if (monsters.has(cell)) {
      const { name, damage } = monsters.get(cell)
      monsters.delete(cell)
      hero.health -= damage
      const fight = { monster: name, damage, health: hero.health }
      if (hero.health < 0) {
        note('slain', hero, { ...fight, gold: hero.gold })
        return die(hero, 'slain')
      }
      note('fight', hero, fight)
    }
    if (exits.has(cell)) {
      hero.fate = 'escaped'
      note('escape', hero, { gold: hero.gold })
    }
  }

  function findEnd() {
    const isDone = (hero) => hero.behavior === 'script' && scriptMoves(hero.script).length <= turn
    if (onGrid().length === 0) return 'no-heroes'
    if (canBeCleared && gold.size + monsters.size === 0) return 'cleared'
    if (onGrid().every(isDone)) return 'scripts-done'
    return turn === rules.maxTurns ? 'turn-limit' : null
  }

  for (;;) {
    for (const { x, y } of onGrid()) visits[maze.indexOf(x, y)]++
    for (const cell of floor) clash(onGrid().filter((hero) => key(hero) === key(cell)))
    onGrid().forEach(arrive)
    if (findEnd()) break
    turn++
    heroSteps += onGrid().length
    for (const hero of onGrid()) {
      const { x, y } = destination(hero)
      Object.assign(hero, { x, y })
    }
  }

  const result = {
    seed,
    turns: turn,
    end: findEnd(),
    goldLeft: sum([...gold.values()]),
    goldLost,
    monstersLeft: monsters.size,
    heroes: heroes.map(({ name, x, y, health, gold, fate }) => ({
      name,
      x,
      y,
      health,
      gold,
      fate,
    })),
  }
  return { result, events, visits, heroSteps }
}

import { DIRECTIONS } from '../../maze/directions'
import { Random } from '../../random'

export const key = ({ x, y }) => `${x},${y}`
export const toward = (at, { dx, dy }) => ({ x: at.x + dx, y: at.y + dy })
export const directionOf = (move) => DIRECTIONS.find(({ letter }) => letter === move)
const numbered = (things) => things.map((thing, index) => ({ ...thing, kind: thing.kind, index }))

/** Things by cell. Only those that are there can be found. */
class Layer {
  constructor(things) {
    this.all = numbered(things)
    for (const thing of this.all) thing.isAbsent = /^[^!]/.test(thing.when ?? '')
    this.byCell = {}
    for (const thing of this.all) (this.byCell[key(thing)] ??= []).push(thing)
  }
  get = (cell) => this.byCell[cell]?.find((thing) => !thing.isAbsent && !thing.isGone)
  has = (cell) => this.get(cell) !== undefined
  everHad = (cell) => cell in this.byCell
  delete = (cell) => (this.get(cell).isGone = true)
  get size() {
    return this.all.filter((thing) => !thing.isGone).length
  }
}

const LAYERS =
  'exits items doors traps portals gates plates levers signs shops pits ice arrows'.split(' ')

/** All that the plain simulation knows of a run. */
export function plainWorld(level, seed) {
  const { maze, rules } = level
  const random = new Random(seed)
  const floor = [...maze.cells.keys()].filter((i) => maze.cells[i]).map((i) => maze.positionOf(i))
  const piles = floor.map((at) => [key(at), level.terrain.goldAt(at.x, at.y)])
  const world = {
    maze,
    rules,
    random,
    floor,
    turn: 0,
    goldLost: 0,
    events: [],
    gold: new Map(piles.filter(([, amount]) => amount > 0)),
    goldSpent: 0,
    monsters: new Layer(level.monsters).all.map((monster) => ({ ...monster, routePlace: 0 })),
    blocks: numbered(level.blocks),
    signals: new Set(),
    sales: new Map(),
    heroes: level.heroes.map((hero, index) => ({
      ...hero,
      index,
      fate: 'alive',
      keys: [...hero.keys],
      seen: new Map(),
      tried: new Set(),
    })),
    ...Object.fromEntries(LAYERS.map((kind) => [kind, new Layer(level[kind])])),

    onGrid: () => world.heroes.filter((hero) => hero.fate === 'alive'),
    heroAt: (at) => world.onGrid().find((hero) => key(hero) === key(at)),
    monsterAt: (at) =>
      world.monsters.find((monster) => !monster.isAbsent && key(monster) === key(at)),
    blockAt: (at) => world.blocks.find((block) => key(block) === key(at)),
    isOpen: (at) => maze.isOpen(at.x, at.y),
    landing: (at) => world.portals.get(key(at))?.to ?? at,
    kills: (health) => (rules.zeroHealth === 'dies' ? health <= 0 : health < 0),
    choose: (options) => options[Math.floor((random.twelfth() * options.length) / 12)],
    note: (type, { index, x, y }, details) =>
      world.events.push({ type, turn: world.turn, hero: index, x, y, ...details }),
  }
  return world
}

/** Blow by blow would take too long with a million health. */
export function costOfFight(monster, hero, damage) {
  const harm = Math.max(0, damage - hero.defense)
  if (monster.health === null) return harm
  if (hero.attack <= monster.defense) return Infinity
  return (Math.ceil(monster.health / (hero.attack - monster.defense)) - 1) * harm
}

/** The fewest steps to a cell that `isTarget`, where `onward` gives the cells one step on, and none is `avoided`. */
export function distanceTo(isTarget, from, onward, avoided) {
  if (avoided && key(avoided) === key(from)) return Infinity
  const seen = new Set([from, avoided ?? from].map(key))
  for (let layer = [from], distance = 0; layer.length > 0; distance++) {
    if (layer.some(isTarget)) return distance
    layer = layer.flatMap(onward).filter((at) => !seen.has(key(at)) && seen.add(key(at)))
  }
  return Infinity
}

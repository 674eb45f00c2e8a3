import { byKind } from '../../mechanics/kinds'
import { Level } from '../../level/level'
import { plainSignal } from '../../level/signal'
import { Terrain } from '../../level/terrain'
import { makeThing } from '../../level/things'
import { Maze } from '../../maze/maze'
import { Random } from '../../random'

/** A level from the fields of a level file. */
export function levelOf({ cells, gold = [], rules = {}, floors = [], signals = [], ...lists }) {
  const things = byKind((kind) => (lists[kind] ?? []).map((fields) => makeThing(kind, fields)))
  const terrain = new Terrain(new Maze(cells[0].length, cells.length, cells), things.monsters)
  gold.forEach((row, y) => row.forEach((amount, x) => terrain.setGold(x, y, amount)))
  return new Level(terrain, {
    ...things,
    rules,
    floors,
    signals: signals.map((signal) => ({ ...plainSignal(signal.name), ...signal })),
  })
}

/**
 * A level from a picture: `#` wall, `$` 5 gold, a digit a monster of that damage, `>` an exit and
 * `@` a hero, who takes its fields from the next of `heroes`. Other lists are added as they are.
 */
export function sketch(rows, { heroes = [], monsters = [], ...rest } = {}) {
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })))
  const all = (pattern) => marks.filter(({ mark }) => pattern.test(mark))
  return levelOf({
    cells: rows.map((row) => row.replace(/[^#]/g, '1').replace(/#/g, '0')),
    gold: rows.map((row) => [...row].map((mark) => (mark === '$' ? 5 : 0))),
    monsters: all(/\d/)
      .map(({ x, y, mark }) => ({ x, y, name: `Ogre${mark}`, damage: +mark }))
      .concat(monsters),
    heroes: all(/@/).map(({ x, y }, index) => {
      return { x, y, name: ['Ada', 'Bo', 'Cy'][index % 3], health: 10, ...heroes[index] }
    }),
    exits: all(/>/),
    ...rest,
  })
}

/** A seeded world of any size, with about `counts` of each kind of thing, each on a cell of its own. */
export function scatteredWorld(seed, side, behaviors, counts, rules = {}) {
  const random = new Random(seed)
  const oneOf = (choices) => choices[random.below(choices.length)]
  const cells = Array.from({ length: side }, () =>
    Array.from({ length: side }, () => oneOf('1110')).join(''),
  )
  const free = [...cells.join('')].flatMap((mark, cell) => (mark === '1' ? [cell] : []))
  const place = () => {
    const [cell] = free.splice(random.below(free.length), 1)
    return { x: cell % side, y: Math.floor(cell / side) }
  }
  const some = (kind, make) =>
    Array.from({ length: counts[kind] ?? 0 }, () => ({ ...place(), ...make() }))
  const key = () => oneOf(['a', 'b', 'c', 'd', 'e', 'f'].slice(0, counts.keys ?? 2))
  const gold = cells.map(() => Array(side).fill(0))
  for (const { x, y } of some('gold', () => ({}))) gold[y][x] = 1
  return levelOf({
    cells,
    gold,
    rules,
    heroes: some('heroes', () => ({
      behavior: oneOf(behaviors),
      health: oneOf([3, 8, 30]),
      noise: oneOf([0, 0, counts.noise ?? 0.2]),
    })),
    monsters: [
      ...some('monsters', () => ({
        damage: 1 + random.below(10),
        health: oneOf([null, null, null, 3]),
      })),
      ...some('movers', () => ({ damage: 2, maxDamage: 9, movement: oneOf(['wander', 'chase']) })),
    ],
    exits: some('exits', () => ({})),
    items: some('items', () => oneOf([{ key: key() }, { health: 6 }, { attack: 1, defense: 1 }])),
    doors: some('doors', () => ({ key: key(), spends: oneOf([true, false]) })),
    traps: some('traps', () => ({ damage: 1 + random.below(5) })),
    portals: some('portals', () => ({ to: place() })).flatMap(({ to, ...from }) => [
      { ...from, to },
      ...oneOf([[], [{ ...to, to: from }]]),
    ]),
  })
}

import { Exit } from '../../level/exit'
import { Hero } from '../../level/hero'
import { Level } from '../../level/level'
import { Monster } from '../../level/monster'
import { Terrain } from '../../level/terrain'
import { Maze } from '../../maze/maze'

/** A level from the fields of a level file. */
export function levelOf({ cells, gold = [], monsters = [], heroes = [], exits = [], rules = {} }) {
  const maze = new Maze(cells[0].length, cells.length, cells)
  const terrain = new Terrain(maze, monsters.map(Monster.from))
  gold.forEach((row, y) => row.forEach((amount, x) => terrain.setGold(x, y, amount)))
  return new Level(terrain, { heroes: heroes.map(Hero.from), exits: exits.map(Exit.from), rules })
}

/**
 * A level from a picture: `#` wall, `$` 5 gold, a digit a monster of that damage, `>` an exit and
 * `@` a hero, who takes its fields from the next of `heroes`.
 */
export function sketch(rows, { heroes = [], rules = {} } = {}) {
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })))
  const all = (pattern) => marks.filter(({ mark }) => pattern.test(mark))
  return levelOf({
    cells: rows.map((row) => row.replace(/[^#]/g, '1').replace(/#/g, '0')),
    gold: rows.map((row) => [...row].map((mark) => (mark === '$' ? 5 : 0))),
    monsters: all(/\d/).map(({ x, y, mark }) => ({ x, y, name: `Ogre${mark}`, damage: +mark })),
    heroes: all(/@/).map(({ x, y }, index) => {
      return { x, y, name: ['Ada', 'Bo', 'Cy'][index % 3], health: 10, ...heroes[index] }
    }),
    exits: all(/>/),
    rules,
  })
}

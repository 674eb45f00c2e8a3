import fc from 'fast-check'
import { choicesIn } from '../mechanics/fields'
import { KINDS } from '../mechanics/kinds'
import { Exit } from '../level/exit'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { TIE_RULES, WANDER_RULES } from '../level/rules'
import { Terrain } from '../level/terrain'
import { Maze } from '../maze/maze'

export const spot = fc.nat(10_000)
export const plainName = fc.constantFrom('Ada', 'Ogre', 'Old Tom')
export const noProperties = fc.constant(new Map())

/** Small valid levels that version 1 of the file can hold. Pass `name` and `properties` to test how text survives. */
export function arbitraryLevel({
  maxSide = 7,
  maxHeroes = 5,
  behaviors = choicesIn(KINDS.heroes.fields.behavior, 1),
  name = plainName,
  properties = noProperties,
} = {}) {
  const side = fc.integer({ min: 1, max: maxSide })
  const few = (fields, maxLength) =>
    fc.array(fc.record({ spot, properties, ...fields }), { maxLength })
  return fc.tuple(side, side).chain(([width, height]) => {
    const grid = (value) =>
      fc.array(value, { minLength: width * height, maxLength: width * height })
    return fc
      .record({
        name,
        properties,
        cells: grid(fc.constantFrom(1, 1, 1, 0)),
        gold: grid(fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 7, 1_000_000)),
        monsters: few({ name, damage: fc.integer({ min: 1, max: 10 }) }, 8),
        exits: few({}, 2),
        heroes: few(
          {
            name,
            health: fc.constantFrom(0, 3, 5, 5, 12, 100),
            behavior: fc.constantFrom(...behaviors),
            script: fc.stringMatching(/^[wasdD. ]{0,12}$/),
            noise: fc.constantFrom(0, 0, 0.25, 1),
          },
          maxHeroes,
        ),
        rules: fc.record({
          wander: fc.constantFrom(...WANDER_RULES),
          tie: fc.constantFrom(...TIE_RULES),
          maxTurns: fc.nat(60),
        }),
      })
      .map((parts) => assemble(new Maze(width, height, Uint8Array.from(parts.cells)), parts))
  })
}

function assemble(maze, parts) {
  const floor = [...maze.cells.keys()].filter((index) => maze.cells[index])
  const place = (things, onePerCell) => {
    if (floor.length === 0) return []
    const cellOf = (thing) => floor[thing.spot % floor.length]
    const kept = onePerCell ? [...new Map(things.map((t) => [cellOf(t), t])).values()] : things
    return kept.map((thing) => ({ ...thing, ...maze.positionOf(cellOf(thing)) }))
  }
  const monsters = place(parts.monsters, true).map(Monster.from)
  return new Level(new Terrain(maze, monsters, Uint32Array.from(parts.gold)), {
    ...parts,
    heroes: place(parts.heroes, false).map(Hero.from),
    exits: place(parts.exits, true).map(Exit.from),
  })
}

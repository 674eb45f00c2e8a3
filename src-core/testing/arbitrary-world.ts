import fc from 'fast-check'
import { choicesIn } from '../mechanics/fields'
import { byKind, fieldsOf, KINDS, sharingRule, THING_KINDS } from '../mechanics/kinds'
import { Level } from '../level/level'
import { rangeOf, RULE_FIELDS } from '../level/rules'
import { Terrain } from '../level/terrain'
import { thingFault } from '../level/thing-fault'
import { makeThing } from '../level/things'
import { Maze } from '../maze/maze'
import { noProperties, plainName, spot } from './arbitrary-level'

const MOST_OF_KIND = {
  monsters: 5,
  heroes: 4,
  exits: 2,
  items: 6,
  doors: 4,
  traps: 3,
  portals: 3,
  ice: 8,
  levers: 2,
  signs: 1,
  shops: 2,
  pits: 2,
}
const TEXTS = {
  key: fc.constantFrom('red', 'red', 'blue', ''),
  group: fc.constantFrom('', 'g'),
  sends: fc.constantFrom('', 'a', 'a', 'b'),
  when: fc.constantFrom('', '', 'a', '!a', 'b', '!b'),
}

/** Mostly small numbers, which make for close fights, and now and then the largest. */
function arbitraryWhole(field, rules) {
  const { min, max } = rangeOf(field, rules)
  const near = (span) => fc.integer({ min, max: Math.min(max, min + span) })
  const value = fc.oneof(
    { arbitrary: fc.constant(Math.min(field.initial ?? Infinity, 10)), weight: 4 },
    { arbitrary: near(4), weight: 6 },
    { arbitrary: near(30), weight: 6 },
    { arbitrary: fc.constant(max), weight: 1 },
  )
  return field.initial === null ? fc.option(value, { freq: 2 }) : value
}

function arbitraryField(key, field, rules, name, version) {
  if (field.since > version) return fc.constant(field.initial)
  const text = TEXTS[key] ?? name
  return {
    whole: () => arbitraryWhole(field, rules),
    fraction: () => fc.constantFrom(0, 0, 0, 0.25, 1),
    text: () => (field.filled ? text.filter(Boolean) : text),
    // The expert has tests of its own: it would solve each level first.
    choice: () =>
      fc.constantFrom(...choicesIn(field, version).filter((choice) => choice !== 'expert')),
    list: () => fc.array(arbitraryField('key', field.of, rules, name, version), { maxLength: 3 }),
    flag: () => fc.boolean(),
    moves: () => fc.stringMatching(/^[wasdD. ]{0,12}$/),
    position: () => spot,
  }[field.type]()
}

/**
 * Small valid levels with every kind of thing, made from the kinds' `fields`. `most` limits how many
 * there are of a kind, and `values` replaces a field's arbitrary: `{ monsters: { movement: … } }`.
 */
export function arbitraryWorld({
  maxSide = 6,
  version = 3,
  most = {},
  values = {},
  name = plainName,
  properties = noProperties,
} = {}) {
  const side = fc.integer({ min: 1, max: maxSide })
  const anyRules = fc.record({
    ...Object.fromEntries(
      Object.entries(RULE_FIELDS).map(([key, { choices }]) => [
        key,
        choices ? fc.constantFrom(...choices) : fc.constantFrom(0, 5, 30, 60),
      ]),
    ),
  })
  return fc.tuple(side, side, anyRules).chain(([width, height, rules]) => {
    const grid = (...choices) =>
      fc.array(fc.constantFrom(...choices), {
        minLength: width * height,
        maxLength: width * height,
      })
    const lists = byKind((kind) => {
      const fields = fieldsOf(kind).map(([key, field]) => [
        key,
        arbitraryField(key, field, rules, name, version),
      ])
      const thing = fc.record({ spot, properties, ...Object.fromEntries(fields), ...values[kind] })
      const maxLength = KINDS[kind].since > version ? 0 : (most[kind] ?? MOST_OF_KIND[kind] ?? 3)
      return fc.array(thing, {
        minLength: kind === 'heroes' ? Math.min(1, maxLength) : 0,
        maxLength,
      })
    })
    const signal = fc.record(
      {
        name: fc.constantFrom('a', 'b'),
        needs: fc.constantFrom('all', 'any', 'odd'),
        stays: fc.boolean(),
        text: name,
      },
      { noNullPrototype: true },
    )
    return fc
      .record({
        name,
        properties,
        cells: grid(1, 1, 1, 1, 0),
        gold: grid(0, 0, 0, 0, 0, 0, 1, 7),
        signals: fc.uniqueArray(signal, {
          maxLength: version > 2 ? 2 : 0,
          selector: ({ name }) => name,
        }),
        ...lists,
      })
      .map((parts) => {
        const maze = new Maze(width, height, Uint8Array.from(parts.cells))
        const things = placeThings(maze, parts, rules)
        const terrain = new Terrain(maze, things.monsters, Uint32Array.from(parts.gold))
        return new Level(terrain, {
          name: parts.name,
          properties: parts.properties,
          rules,
          signals: parts.signals,
          ...things,
        })
      })
  })
}

/** Puts each thing on an open cell, and leaves out those that would break a rule there. */
function placeThings(maze, parts, rules) {
  const floor = [...maze.cells.keys()].filter((index) => maze.cells[index])
  const positionOf = (spot) => maze.positionOf(floor[spot % floor.length])
  const placed = []
  const on = ({ x, y }) => placed.filter((thing) => thing.x === x && thing.y === y)
  for (const kind of floor.length > 0 ? THING_KINDS : []) {
    for (const { spot, ...fields } of parts[kind]) {
      const links = fieldsOf(kind).filter(([, { type }]) => type === 'position')
      for (const [key] of links) fields[key] = positionOf(fields[key])
      let thing = makeThing(kind, { ...fields, ...positionOf(spot) })
      const fault = thingFault(thing, rules)
      if (fault)
        thing = thing.with({
          [fault.key]: thing.maxHealth ?? KINDS[kind].fields[fault.key].initial,
        })
      const isInTheWay = (other) =>
        sharingRule(kind, other.kind) || (kind === 'exits' && other.kind === kind)
      const leadsToDoor = [...placed, thing].some(
        ({ to }) =>
          to &&
          [...on(to), ...(to.x === thing.x && to.y === thing.y ? [thing] : [])].some(
            (other) => KINDS[other.kind].isNoLanding,
          ),
      )
      if (!thingFault(thing, rules) && !on(thing).some(isInTheWay) && !leadsToDoor)
        placed.push(thing)
    }
  }
  return byKind((kind) => placed.filter((thing) => thing.kind === kind))
}

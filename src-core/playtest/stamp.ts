import { crc32 } from '../checksums'
import { fieldsOf, THING_KINDS } from '../mechanics/kinds'
import type { AnyThing, Level } from '../level/level'
import { DEFAULT_RULES, RULE_KEYS } from '../level/rules'
import { valuesOf } from '../level/thing'
import { variantOf } from '../simulation/variant'
import { BITS, type LevelStamp } from './play-code'

/** A person plays the first hero, alone. */
export const playedLevel = (level: Level): Level =>
  variantOf(level, { heroes: level.heroes.slice(0, 1) })

/** They change nothing for a hero whom a person steers. */
const IGNORED = new Set(['maxTurns', 'wander', 'tie'])

const hashOf = (text: string) => crc32(new TextEncoder().encode(text))

/** Defaults are left out, so that a field added later leaves older levels' stamps as they are. */
function describe(thing: AnyThing): string {
  const values = valuesOf(thing)
  const facts = fieldsOf(thing.kind)
    .filter(
      ([key, { initial, usedIf, changesNoRule }]) =>
        !changesNoRule && values[key] !== initial && (usedIf?.(values) ?? true),
    )
    .map(([key, { type }]) => {
      const value = values[key] as { x: number; y: number }
      return `${key} ${JSON.stringify(type === 'position' ? [value.x, value.y] : value)}`
    })
  return [thing.kind, thing.x, thing.y, ...facts.sort()].join()
}

/** Names, art, floors and other heroes may change without making it another version. */
export function stampOf(whole: Level): LevelStamp {
  const level = playedLevel(whole)
  const { width, maze, terrain, rules, monsters } = level
  let gold = 0
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (maze.cells[cell] && terrain.gold[cell]) {
      gold = Math.imul(Math.imul(gold ^ cell, 0x9e3779b1) + terrain.gold[cell], 0x85ebca6b)
    }
  }
  const lines = [
    [width, crc32(maze.cells), gold].join(),
    ...RULE_KEYS.filter((key) => !IGNORED.has(key) && rules[key] !== DEFAULT_RULES[key])
      .map((key) => `${key} ${rules[key]}`)
      .sort(),
    ...THING_KINDS.flatMap((kind) => level.things(kind).map(describe)).sort(),
    ...level.signals
      .filter(({ needs, stays }) => needs !== 'all' || stays)
      .map(({ name, needs, stays }) => JSON.stringify([name, needs, stays]))
      .sort(),
    // Monsters move in the level's order.
    ...monsters.filter(({ movement }) => movement !== 'still').map(({ x, y }) => `${x} ${y}`),
  ]
  return {
    name: hashOf(level.name.normalize()) % 2 ** BITS.name,
    version: hashOf(lines.join('\n')),
  }
}

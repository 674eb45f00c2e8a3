import type { Hero } from '../../level/hero'
import type { AnyThing, Level, ThingKind } from '../../level/level'
import type { Properties } from '../../level/thing'
import { ByteWriter } from '../byte-writer'
import { tidyJson } from '../json/json-syntax'
import { jsonString } from '../text/escape'
import { FORMAT_NAME, VERSION } from './schema'

type Fields = Record<string, string | number>

export function writeLevelFile(level: Level): Uint8Array<ArrayBuffer> {
  const { name, width, height, maze, rules } = level
  const out = new ByteWriter()
  const header = members({ format: FORMAT_NAME, version: VERSION, name, width, height })
  out.text(`{\n  ${header.join(',\n  ')}`)
  writeList(out, 'cells', height, (y) =>
    out
      .text('"')
      .symbols(maze.cells.subarray(y * width, (y + 1) * width), '01')
      .text('"'),
  )
  const gold = goldRows(level)
  writeList(out, 'gold', gold.length, (y) => out.text('[').numbers(gold[y], ', ').text(']'))
  writeThings(out, 'monsters', level.monsters, ({ name, damage }) => ({ name, damage }))
  writeThings(out, 'heroes', level.heroes, (hero) => ({ name: hero.name, ...heroFields(hero) }))
  writeThings(out, 'exits', level.exits, () => ({}))
  const { wander, tie, maxTurns } = rules
  out.text(`,\n  "rules": { ${members({ wander, tie, maxTurns }).join(', ')} }`)
  for (const member of customMembers(level.properties)) out.text(`,\n  ${member}`)
  return out.text('\n}\n').finish()
}

/** Besides its place and name. */
export function heroFields({ health, behavior, script, noise }: Hero): Fields {
  return { health, behavior, ...(script ? { script } : {}), ...(noise ? { noise } : {}) }
}

/** Without the zeros that end a row, or the empty rows that end the grid. */
function goldRows({ width, height, terrain }: Level): Uint32Array[] {
  const rows = Array.from({ length: height }, (_, y) => {
    const start = y * width
    let end = start + width
    while (end > start && terrain.gold[end - 1] === 0) end--
    return terrain.gold.subarray(start, end)
  })
  while (rows.at(-1)?.length === 0) rows.pop()
  return rows
}

function writeThings<T extends AnyThing>(
  out: ByteWriter,
  kind: ThingKind,
  things: readonly T[],
  fieldsOf: (thing: T) => Fields,
): void {
  writeList(out, kind, things.length, (index) => {
    const { x, y, properties } = things[index]
    const own = members({ x, y, ...fieldsOf(things[index]) })
    out.text(`{ ${[...own, ...customMembers(properties)].join(', ')} }`)
  })
}

function writeList(
  out: ByteWriter,
  key: string,
  length: number,
  writeItem: (index: number) => void,
): void {
  out.text(`,\n  "${key}": [`)
  for (let index = 0; index < length; index++) {
    out.text(index === 0 ? '\n    ' : ',\n    ')
    writeItem(index)
  }
  out.text(length === 0 ? ']' : '\n  ]')
}

const members = (fields: Fields): string[] =>
  Object.entries(fields).map(
    ([key, value]) => `"${key}": ${typeof value === 'string' ? jsonString(value) : value}`,
  )

function customMembers(properties: Properties): string[] {
  return [...properties].map(([key, json]) => `${jsonString(key)}: ${tidyJson(json)}`)
}

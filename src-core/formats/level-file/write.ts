import type { FieldValue, Version } from '../../mechanics/fields'
import { fieldsOf, KINDS } from '../../mechanics/kinds'
import type { AnyThing, Level, ThingKind } from '../../level/level'
import { allRules, type Rules } from '../../level/rules'
import { valuesOf, type AnyValues, type Properties } from '../../level/thing'
import { ByteWriter } from '../byte-writer'
import { tidyJson } from '../json/json-syntax'
import { jsonString } from '../../text/escape'
import { FORMAT_NAME, SCHEMAS } from './schema'
import { usedSections } from './sections'
import { versionFor } from './version'

/** `more` has the keys that a game adds. */
export function writeLevelFile(
  level: Level,
  version = versionFor(level),
  more: object = {},
): Uint8Array<ArrayBuffer> {
  const { name, width, height, maze, rules } = level
  const out = new ByteWriter()
  const header = members({ format: FORMAT_NAME, version, name, ...more, width, height })
  out.text(`{\n  ${header.join(',\n  ')}`)
  writeList(out, 'cells', height, (y) =>
    out
      .text('"')
      .symbols(maze.cells.subarray(y * width, (y + 1) * width), '01')
      .text('"'),
  )
  const gold = goldRows(level)
  writeList(out, 'gold', gold.length, (y) => out.text('[').numbers(gold[y], ', ').text(']'))
  for (const kind of SCHEMAS[version].lists) {
    if (KINDS[kind].since < 3 || level[kind].length > 0)
      writeThings(out, kind, level[kind], version)
  }
  for (const key of usedSections(level))
    writeSection(out, key, key === 'types' ? typesIn(level, version) : level[key])
  const ruleKeys = Object.keys(SCHEMAS[version].rules) as (keyof Rules)[]
  writeSection(out, 'rules', Object.fromEntries(ruleKeys.map((key) => [key, allRules(rules)[key]])))
  const custom = customMembers(level.properties)
  if (version === 1) for (const member of custom) out.text(`,\n  ${member}`)
  else if (custom.length > 0) out.text(`,\n  "properties": {\n    ${custom.join(',\n    ')}\n  }`)
  return out.text('\n}\n').finish()
}

/** Besides its place. An optional field is left out while it has its initial value. */
export function writtenValues(thing: AnyThing): AnyValues {
  const values = valuesOf(thing)
  const written: Record<string, FieldValue> = {}
  for (const [key, { required, alwaysWritten, initial }] of fieldsOf(thing.kind)) {
    if (required || alwaysWritten || values[key] !== initial) written[key] = values[key]
  }
  return written
}

/** A value that the version lacks is its field's initial one, and can be left out. */
const typesIn = ({ types }: Level, version: Version) =>
  types.map((type) => {
    const known = Object.entries(type.values).filter(
      ([key]) => key in SCHEMAS[version].fields[type.list],
    )
    return { ...type, values: Object.fromEntries(known) }
  })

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

function writeThings(
  out: ByteWriter,
  kind: ThingKind,
  things: readonly AnyThing[],
  version: Version,
): void {
  writeList(out, kind, things.length, (index) => {
    const { x, y, properties } = things[index]
    const own = members({ x, y, ...writtenValues(things[index]) })
    const custom = customMembers(properties)
    const isBoxed = version > 1 && custom.length > 0
    out.text(inBraces(own.concat(isBoxed ? `"properties": ${inBraces(custom)}` : custom)))
  })
}

export function writeSection(out: ByteWriter, key: string, value: object): void {
  if (!Array.isArray(value)) out.text(`,\n  "${key}": ${onOneLine(value)}`)
  else writeList(out, key, value.length, (index) => out.text(onOneLine(value[index])))
}

export function writeList(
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

const inBraces = (members: readonly string[]) =>
  members.length > 0 ? `{ ${members.join(', ')} }` : '{}'

function onOneLine(value: unknown): string {
  if (typeof value === 'string') return jsonString(value)
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(', ')}]`
  return value && typeof value === 'object' ? inBraces(members(value)) : String(value)
}

export const members = (object: object): string[] =>
  Object.entries(object).map(([key, value]) => `${jsonString(key)}: ${onOneLine(value)}`)

export function customMembers(properties: Properties): string[] {
  return [...properties].map(([key, json]) => `${jsonString(key)}: ${tidyJson(json)}`)
}

import type { Version } from '../../mechanics/fields'
import { byKind, fieldsOf } from '../../mechanics/kinds'
import { Level, type ThingKind, type ThingLists } from '../../level/level'
import { DEFAULT_RULES, type Rules } from '../../level/rules'
import { scriptProblem } from '../../level/script'
import { Terrain } from '../../level/terrain'
import type { AnyValues, Properties } from '../../level/thing'
import { thingFault } from '../../level/thing-fault'
import { makeThing, type AnyThing } from '../../level/things'
import { findMisplacedThing } from '../../level/validity'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import { listed, quote } from '../../wording'
import { tooMany } from '../guards'
import type { JsonValue } from '../json/json-value'
import type { Source } from '../source'
import { readProperties } from './properties'
import { readCells, readGold } from './read-grids'
import { HEADER, LATEST_VERSION, SCHEMAS } from './schema'
import { readSections } from './sections'
import { isOwnKey, type PropertyOwner } from './version'

const MOST_WARNINGS = 10

interface Context {
  version: Version
  rules: Rules
  propertiesOf(owner: PropertyOwner, object: JsonValue): Properties | undefined
}

/** What is asked of a `Source`, which a level within a game stands in for. */
type Surroundings = Pick<Source, 'levelName' | 'warn' | 'reportProgress'>

export function readLevelObject(file: JsonValue, source: Surroundings): Level {
  refuseLaterVersion(file, LATEST_VERSION)
  const { name = source.levelName, width, height, version } = file.fields(HEADER)
  const maze = readCells(file.require('cells'), width, height)
  const warnings = new Set<string>()
  const strays = new Map<string, string>()
  const context: Context = {
    version,
    rules: readRules(source, file.get('rules'), version),
    propertiesOf: (owner, object) =>
      readProperties(owner, object, version, (key, { path }) => {
        if (isOwnKey(owner, key, LATEST_VERSION)) {
          warnings.add(
            `${quote(key)} does nothing in a file of version ${version}; it needs version ${LATEST_VERSION}`,
          )
        }
        if (!strays.has(`${owner} ${key}`)) strays.set(`${owner} ${key}`, path)
      }),
  }
  const lists = byKind((kind) =>
    SCHEMAS[version].lists.includes(kind) ? readThings(file, kind, context) : [],
  ) as ThingLists
  const level = new Level(new Terrain(maze, lists.monsters, readGold(source, file, maze)), {
    name,
    ...lists,
    ...readSections(file, { width, height, warn: (text) => warnings.add(text) }, version),
    rules: context.rules,
    properties: context.propertiesOf('level', file),
  })
  refuseMisplacedThing(file, level)
  for (const warning of [...warnings].slice(0, MOST_WARNINGS)) source.warn(warning)
  if (strays.size > 0) {
    const paths = listed([...strays.values()].map((path) => JSON.stringify(path)))
    source.warn(`Mazewright has no key ${paths}; such keys are kept as yours, in properties`)
  }
  return level
}

export function refuseLaterVersion(file: JsonValue, latest: number): void {
  const version = file.get('version')
  if (!version || typeof version.scalar !== 'number' || version.scalar <= latest) return
  const found = `the file is version ${version.scalar}, and this release reads up to ${latest}`
  throw version.error(`${found}; update Mazewright to open it`)
}

function refuseMisplacedThing(file: JsonValue, level: Level): void {
  const misplaced = findMisplacedThing(level)
  if (!misplaced) return
  const item = [...file.itemsOf(misplaced.kind)][misplaced.index]
  throw item.error(`${item.path}: ${misplaced.problem}`)
}

function readThings(file: JsonValue, kind: ThingKind, context: Context): readonly AnyThing[] {
  const things: AnyThing[] = []
  for (const item of file.itemsOf(kind)) {
    if (things.length === LIMITS.things) throw item.error(tooMany(kind))
    const values = item.fields(SCHEMAS[context.version].fields[kind]) as AnyValues & Position
    for (const [key, { type }] of fieldsOf(kind)) {
      if (type !== 'moves' || !values[key]) continue
      const problem = scriptProblem(`${item.path}.${key}`, values[key] as string)
      if (problem) throw item.error(problem)
    }
    const thing = makeThing(kind, { ...values, properties: context.propertiesOf(kind, item) })
    const fault = thingFault(thing, context.rules)
    if (fault) throw item.require(fault.key).mustBe(fault.mustBe)
    things.push(thing)
  }
  return things
}

function readRules(source: Surroundings, rules: JsonValue | undefined, version: Version): Rules {
  if (!rules) return DEFAULT_RULES
  const shape = SCHEMAS[version].rules
  const unknown = [...rules.entries.keys()].filter((key) => !Object.hasOwn(shape, key))
  if (unknown.length > 0) {
    const known = `the rules${version === 1 ? ' of version 1' : ''} are ${listed(Object.keys(shape))}`
    source.warn(`skipped ${listed(unknown.map(quote))} in rules; ${known}`)
  }
  return { ...DEFAULT_RULES, ...rules.fields(shape) }
}

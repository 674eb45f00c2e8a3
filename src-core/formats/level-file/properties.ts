import { THING_KINDS, type Level } from '../../level/level'
import type { Properties } from '../../level/thing'
import type { Version } from '../../mechanics/fields'
import { quote } from '../../wording'
import { MOST_ENTRIES, TOO_MANY_ENTRIES } from '../guards'
import { JsonSyntaxError, parseSpans, tidyJson } from '../json/json-syntax'
import type { JsonValue } from '../json/json-value'
import { SCHEMAS } from './schema'
import { isOwnKey, versionFor, type PropertyOwner } from './version'

const MOST_CUSTOM_KEYS = MOST_ENTRIES - Object.keys(SCHEMAS[1].level).length

/** Whether version 1 of the level file, which has custom keys among its own, needs this one there. */
export const isReservedKey = (owner: PropertyOwner, key: string): boolean => isOwnKey(owner, key, 1)

/** Why `json` cannot be the value of a custom property there, or null if it can. */
export function propertyValueProblem(
  owner: PropertyOwner,
  json: string,
  version: Version = 1,
): string | null {
  // A thing's values lie within the file's object, a list, the thing's own object and, from
  // version 2, its `properties`.
  const depth = (owner === 'level' ? 1 : 3) + (version > 1 ? 1 : 0)
  try {
    parseSpans(json, depth)
    return null
  } catch (error) {
    if (error instanceof JsonSyntaxError) return error.message
    throw error
  }
}

/** Why the custom properties of a level or its things could not be opened again, or null. */
export function propertiesProblem(level: Level): string | null {
  const version = versionFor(level)
  let problem = ownerProblem('level', level.properties, version)
  for (const kind of THING_KINDS) {
    for (const { properties } of level[kind]) problem ??= ownerProblem(kind, properties, version)
  }
  return problem
}

function ownerProblem(owner: PropertyOwner, properties: Properties, version: Version) {
  for (const [key, json] of properties) {
    const problem = propertyValueProblem(owner, json, version)
    if (problem) return `the custom property ${quote(key)} cannot be kept: ${problem}`
  }
  return properties.size > MOST_CUSTOM_KEYS ? TOO_MANY_ENTRIES : null
}

/**
 * The user's own keys of an object. In version 1 they are all that Mazewright does not know. In
 * version 2 they belong in `properties`; one that strays outside is kept too, and given to `onStray`.
 */
export function readProperties(
  owner: PropertyOwner,
  object: JsonValue,
  version: Version,
  onStray: (key: string, value: JsonValue) => void,
): Properties | undefined {
  const custom = new Map(version > 1 ? object.get('properties')?.entries : [])
  for (const [key, value] of object.entries) {
    if (isOwnKey(owner, key, version)) continue
    if (custom.has(key)) throw value.error(`${value.path} is in properties too; keep one of them`)
    if (version > 1) onStray(key, value)
    custom.set(key, value)
  }
  if (custom.size === 0) return undefined
  // A slice of a string keeps the whole file in memory; a clone of it does not.
  return structuredClone(new Map([...custom].map(([key, { source }]) => [key, tidyJson(source)])))
}

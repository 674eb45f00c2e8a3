import { versionOfValue, type Field, type Version } from '../../mechanics/fields'
import { fieldsOf, kindOf, KINDS, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { AnyThing, Level } from '../../level/level'
import { playerName } from '../../level/player'
import { allRules, RULE_FIELDS } from '../../level/rules'
import { valuesOf, type AnyValues, type Properties } from '../../level/thing'
import { SCHEMAS } from './schema'
import { sectionsIn, usedSections } from './sections'

export type PropertyOwner = 'level' | ThingKind

/** Whether a file of that version needs this key for itself there. */
export function isOwnKey(owner: PropertyOwner, key: string, version: Version): boolean {
  const { level, things } = SCHEMAS[version]
  return Object.hasOwn(owner === 'level' ? level : things[owner], key)
}

function collide(owner: PropertyOwner, properties: Properties): boolean {
  for (const key of properties.keys()) if (isOwnKey(owner, key, 1)) return true
  return false
}

const versionOfValues = (fields: readonly (readonly [string, Field])[], values: AnyValues) =>
  fields.reduce(
    (version, [key, field]) =>
      values[key] === undefined ? version : Math.max(version, versionOfValue(field, values[key])),
    1,
  )

const versionOfThing = (thing: AnyThing): number =>
  Math.max(
    kindOf(thing.kind).since,
    collide(thing.kind, thing.properties) ? 2 : 1,
    versionOfValues(fieldsOf(thing.kind), valuesOf(thing)),
  )

function versionOfSections(level: Level): number {
  const used = usedSections(level)
  const names = [...level.players.map(playerName), ...level.targets.map(({ player }) => player)]
  const isLater =
    used.some((key) => !sectionsIn(2).includes(key)) ||
    names.some((name) => versionOfValue(KINDS.heroes.fields.behavior, name.split(':')[0]) > 2) ||
    level.targets.some(({ measure }) => measure === 'cleared' || measure === 'par') ||
    level.types.some(
      ({ list, values }) => kindOf(list).since > 2 || versionOfValues(fieldsOf(list), values) > 2,
    )
  return isLater ? 3 : used.length > 0 ? 2 : 1
}

/** The earliest version that holds all of a level, so that earlier releases open what they can. */
export function versionFor(level: Level): Version {
  let version = Math.max(
    versionOfSections(level),
    versionOfValues(Object.entries(RULE_FIELDS), allRules(level.rules)),
    collide('level', level.properties) ? 2 : 1,
  )
  for (const kind of THING_KINDS) {
    for (const thing of level[kind]) version = Math.max(version, versionOfThing(thing))
  }
  return version as Version
}

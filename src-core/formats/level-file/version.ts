import type { Field, FieldValue } from '../../mechanics/fields'
import { fieldsOf, kindOf, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { Level } from '../../level/level'
import { allRules, RULE_FIELDS, RULE_KEYS } from '../../level/rules'
import { valuesOf, type Properties } from '../../level/thing'
import { SCHEMAS, type Version } from './schema'
import { usedSections } from './sections'

export type PropertyOwner = 'level' | ThingKind

/** Whether a file of that version needs this key for itself there. */
export function isOwnKey(owner: PropertyOwner, key: string, version: Version): boolean {
  const { level, things } = SCHEMAS[version]
  return Object.hasOwn(owner === 'level' ? level : things[owner], key)
}

function isNew(field: Field, value: FieldValue): boolean {
  if (field.since > 1) return value !== field.initial
  return field.type === 'choice' && field.firstChoices?.includes(value as string) === false
}

function collide(owner: PropertyOwner, properties: Properties): boolean {
  for (const key of properties.keys()) if (isOwnKey(owner, key, 1)) return true
  return false
}

function listNeedsMore(level: Level, kind: ThingKind): boolean {
  return level
    .things(kind)
    .some(
      (thing) =>
        kindOf(kind).since > 1 ||
        collide(kind, thing.properties) ||
        fieldsOf(kind).some(([key, field]) => isNew(field, valuesOf(thing)[key])),
    )
}

/** The earliest version that holds all of a level, so that earlier releases open what they can. */
export function versionFor(level: Level): Version {
  const needsMore =
    usedSections(level).length > 0 ||
    RULE_KEYS.some((key) => isNew(RULE_FIELDS[key], allRules(level.rules)[key])) ||
    collide('level', level.properties) ||
    THING_KINDS.some((kind) => listNeedsMore(level, kind))
  return needsMore ? 2 : 1
}

// The settings that versions 2 and 3 add. A file has each only if the level makes use of it.
import * as z from 'zod/mini'
import type { Invalid } from '../../level/first-invalid'
import type { Version } from '../../mechanics/fields'
import { byKind, THING_KINDS } from '../../mechanics/kinds'
import { findInvalidFloor, type Floor } from '../../level/floors'
import { PICTURE_PATTERN, pictureProblem, type Look } from '../../level/look'
import { findInvalidPlayer, type Player } from '../../level/player'
import { DEFAULT_SETTINGS, type LevelSettings } from '../../level/settings'
import { findInvalidSignal, SIGNAL_FIELDS, type Signal } from '../../level/signal'
import { findInvalidTarget } from '../../level/target'
import { findInvalidType, presetFields, type ThingType } from '../../level/thing-type'
import { LIMITS } from '../../limits'
import type { Size } from '../../maze/region'
import { THEMES } from '../../sprites/themes'
import { listed, quote } from '../../wording'
import { tooMany } from '../guards'
import { pixelsProblem } from '../image/user-picture'
import type { JsonValue } from '../json/json-value'
import { anyText, oneOf, orElse, wholeNumberIn } from '../json/scalars'
import { fieldSchema, filledText, POSITION, shortText, upTo, valueSchema } from './field-schema'
import { PLAYER_KEYS, PLAYER_KIND, playerSchema, TARGET_KEYS } from './player-sections'

type SectionKey = Exclude<keyof LevelSettings, 'name' | 'rules' | 'properties'>
export type Sections = Pick<LevelSettings, SectionKey>

/** A section may depend on those before it. */
interface SectionContext extends Size, Partial<Sections> {
  warn(message: string): void
}

interface Section<Value> {
  readonly schema: z.ZodMiniType
  read(json: JsonValue, context: SectionContext): Value
}

const side = wholeNumberIn(LIMITS.side)
const picture = orElse(anyText, '')
const pictureSchema = z.optional(z.string().check(z.regex(PICTURE_PATTERN)))

const FLOOR = { name: orElse(shortText, ''), ...POSITION, width: side, height: side }
const SIGNAL = Object.fromEntries(
  Object.entries(SIGNAL_FIELDS).map(([key, field]) => [key, fieldSchema(field, 3)]),
)
const TYPE = { name: filledText, list: oneOf(THING_KINDS), picture }
const LOOK = { theme: orElse(oneOf(THEMES), THEMES[0]), wall: picture, floor: picture }
const PRESETS = byKind((kind) =>
  Object.fromEntries(
    presetFields(kind).map(([key, field]) => {
      const schema = valueSchema(field, 3)
      return [key, field.initial === null ? z.nullable(schema) : schema]
    }),
  ),
)

const typeSchema = (kind: (typeof THING_KINDS)[number]) =>
  z.object({
    name: filledText,
    list: z.literal(kind),
    picture: pictureSchema,
    values: z.optional(z.partial(z.object(PRESETS[kind]))),
  })

export const SECTIONS: { [Key in SectionKey]: Section<Sections[Key]> } = {
  floors: {
    schema: upTo(LIMITS.things, z.object(FLOOR)),
    read: (json, context) =>
      readList<Floor>(
        json,
        (item) => knownFields(item, FLOOR, context),
        (floors) => findInvalidFloor(floors, context),
      ),
  },
  signals: {
    schema: upTo(LIMITS.things, z.object(SIGNAL)),
    read: (json, context) =>
      readList(json, (item) => knownFields(item, SIGNAL, context) as Signal, findInvalidSignal),
  },
  types: {
    schema: upTo(LIMITS.things, z.union(THING_KINDS.map(typeSchema))),
    read: (json, context) => readList(json, (item) => readType(item, context), findInvalidType),
  },
  look: {
    schema: z.object({ theme: LOOK.theme, wall: pictureSchema, floor: pictureSchema }),
    read(json, context): Look {
      checkPictures(json, 'wall', 'floor')
      return knownFields(json, LOOK, context)
    },
  },
  players: {
    schema: upTo(LIMITS.players, playerSchema),
    read: (json, context) => readList(json, (item) => readPlayer(item, context), findInvalidPlayer),
  },
  targets: {
    schema: upTo(LIMITS.targets, z.object(TARGET_KEYS)),
    read: (json, context) =>
      readList(
        json,
        (item) => knownFields(item, TARGET_KEYS, context),
        (targets) => findInvalidTarget(targets, context.players ?? []),
      ),
  },
}

export const SECTION_KEYS = Object.keys(SECTIONS) as readonly SectionKey[]

export const sectionsIn = (version: Version): SectionKey[] =>
  SECTION_KEYS.filter((key) => version >= (key === 'signals' ? 3 : 2))

export const usedSections = (level: Sections): SectionKey[] =>
  SECTION_KEYS.filter((key) =>
    Array.isArray(level[key])
      ? level[key].length > 0
      : JSON.stringify(level[key]) !== JSON.stringify(DEFAULT_SETTINGS[key]),
  )

/** Those that `object` has. */
export function readSections(
  object: JsonValue,
  context: SectionContext,
  version: Version = 3,
): Partial<Sections> {
  const sections: Partial<Sections> = {}
  for (const key of sectionsIn(version)) {
    const json = object.get(key)
    if (json)
      Object.assign(sections, { [key]: SECTIONS[key].read(json, { ...context, ...sections }) })
  }
  return sections
}

function warnOfUnknownKeys(
  object: JsonValue,
  known: readonly string[],
  context: Pick<SectionContext, 'warn'>,
): void {
  const unknown = [...object.entries.keys()].filter((key) => !known.includes(key))
  if (unknown.length === 0) return
  const place = object.path.replace(/\[\d+\]/, '')
  const expected = known.length > 0 ? `the keys there are ${listed(known)}` : 'it has no keys'
  context.warn(`skipped ${listed(unknown.map(quote))} in ${place}; ${expected}`)
}

function knownFields<Shape extends Record<string, z.ZodMiniType>>(
  object: JsonValue,
  shape: Shape,
  context: SectionContext,
) {
  warnOfUnknownKeys(object, Object.keys(shape), context)
  return object.fields(shape)
}

function readList<Item>(
  list: JsonValue,
  read: (item: JsonValue) => Item,
  findInvalid: (items: readonly Item[]) => Invalid | null,
): Item[] {
  const items: Item[] = []
  for (const item of list.items()) {
    if (items.length === LIMITS.things) throw item.error(tooMany(list.path))
    items.push(read(item))
  }
  const invalid = findInvalid(items)
  if (!invalid) return items
  const item = [...list.items()][invalid.index]
  throw item.error(`${item.path}: ${invalid.problem}`)
}

function checkPictures(object: JsonValue, ...keys: string[]): void {
  for (const json of keys.flatMap((key) => object.get(key) ?? [])) {
    const picture = json.as(anyText)
    const problem = pictureProblem(json.path, picture) ?? pixelsProblem(json.path, picture)
    if (problem) throw json.error(problem)
  }
}

function readPlayer(item: JsonValue, context: SectionContext): Player {
  const { kind } = item.fields(PLAYER_KIND)
  if (kind === 'people') {
    warnOfUnknownKeys(item, ['kind', 'codes'], context)
    return { kind, codes: Array.from(item.itemsOf('codes'), (code) => code.as(anyText)) }
  }
  return { ...knownFields(item, { ...PLAYER_KIND, ...PLAYER_KEYS[kind] }, context), kind }
}

function readType(item: JsonValue, context: SectionContext): ThingType {
  checkPictures(item, 'picture')
  warnOfUnknownKeys(item, [...Object.keys(TYPE), 'values'], context)
  const { name, list, picture } = item.fields(TYPE)
  const given = item.get('values')
  if (given) warnOfUnknownKeys(given, Object.keys(PRESETS[list]), context)
  const values = [...(given?.entries ?? [])]
    .filter(([key]) => Object.hasOwn(PRESETS[list], key))
    .map(([key, json]) => [key, json.as(PRESETS[list][key])])
  return { name, list, picture, values: Object.fromEntries(values) }
}

import { byKind, fieldsOf, KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import type { Level } from '../level/level'
import { DEFAULT_RULES, type Rules } from '../level/rules'
import { DEFAULT_SETTINGS, type LevelSettings } from '../level/settings'
import { valuesOf } from '../level/thing'
import { CLOSED } from '../maze/maze'
import { fileStem } from './file-name'
import type { Target } from './format'
import { usedSections } from './level-file/sections'
import { counted, listed } from '../wording'

const some = (count: number, one: string, many?: string): string | false =>
  count > 0 && counted(count, one, many)

type Describe = (level: Level, target: Target) => string | false

/** The parts of a level, each described if this level has any. */
const PARTS = {
  walls: ({ maze }) => maze.cells.includes(CLOSED) && 'the walls',
  gold: ({ terrain }) => terrain.gold.some(Boolean) && 'the gold',
  ...byKind<Describe>(
    (kind) => (level) => some(level[kind].length, KINDS[kind].one, KINDS[kind].many),
  ),
  rules: ({ rules }) =>
    Object.entries(rules).some(([rule, value]) => value !== DEFAULT_RULES[rule as keyof Rules]) &&
    'the rules',
  floors: ({ floors }) => some(floors.length, 'floor'),
  signals: ({ signals }) => some(signals.length, 'signal'),
  types: ({ types }) => some(types.length, 'type'),
  look: (level) => usedSections(level).includes('look') && 'the look of walls and floor',
  players: ({ players }) => some(players.length, 'player'),
  targets: ({ targets }) => some(targets.length, 'target'),
  properties: (level) =>
    [[level], ...THING_KINDS.map((kind) => level[kind])].some((owners) =>
      owners.some(({ properties }) => properties.size > 0),
    ) && 'the custom properties',
  // A level that is read without a name takes its file's.
  name: ({ name }, { fileName = '', readFrom = '' }) =>
    !['Untitled', fileStem(fileName), fileStem(readFrom)].includes(name) && "the level's name",
} satisfies Record<'walls' | 'gold' | ThingKind | keyof LevelSettings, Describe>

/** Names the fields of a kind, besides those `held`, that some thing of the level makes use of. */
const fieldsBut =
  (kind: ThingKind, ...held: string[]): Describe =>
  (level) => {
    const used = fieldsOf(kind).filter(
      ([key, { initial }]) =>
        !held.includes(key) && level[kind].some((thing) => valuesOf(thing)[key] !== initial),
    )
    const labels = used.map(([, { label }]) => label.toLowerCase())
    return used.length > 0 && `the ${KINDS[kind].many}' ${labels.join(', ')}`
  }

/** What a format may lose of a part that it holds. */
const DETAILS = {
  heroDetails: ({ heroes }) => heroes.length > 0 && "the heroes' names and health",
  behaviors: ({ heroes }) =>
    heroes.some(({ behavior, script, noise }) => behavior !== 'random' || script || noise) &&
    "the heroes' behaviors",
  monsterExtras: fieldsBut('monsters', 'name', 'damage'),
  heroExtras: fieldsBut('heroes', 'name', 'health', 'behavior', 'script', 'noise'),
  heroFields: fieldsBut('heroes'),
  otherHeroes: ({ heroes }) => heroes.length > 1 && 'more than one hero',
  lightPlates: ({ plates }) =>
    some(
      plates.filter(({ heavy }) => !heavy).length,
      'plate that is not heavy',
      'plates that are not heavy',
    ),
  plateExtras: fieldsBut('plates', 'heavy'),
  blockExtras: fieldsBut('blocks'),
  sharedCells: ({ heroes, exits, maze }) =>
    new Set([...heroes, ...exits].map(({ x, y }) => maze.indexOf(x, y))).size <
      heroes.length + exits.length && 'more than one hero or exit on a cell',
  figures: (level) =>
    (THING_KINDS.some((kind) => kind !== 'exits' && level[kind].length > 0) ||
      level.terrain.gold.some(Boolean)) &&
    'the names, behaviors and amounts of what it shows',
} satisfies Record<string, Describe>

export type Part = keyof typeof PARTS

/** A format names what it holds, so that whatever a level gains later is reported as dropped. */
export interface Holdings {
  holds: readonly Part[]
  but?: readonly (keyof typeof DETAILS)[]
}

export const ONLY_WALLS: Holdings = { holds: ['walls'] }

export function warnOfDropped(
  level: Level,
  target: Target,
  format: string,
  { holds, but = [] }: Holdings,
): void {
  const lacks = (Object.keys(PARTS) as Part[]).filter((part) => !holds.includes(part))
  const isSetting = (part: Part) => part in DEFAULT_SETTINGS
  const describers: Describe[] = [
    ...lacks.filter((part) => !isSetting(part)).map((part) => PARTS[part]),
    ...but.map((detail) => DETAILS[detail]),
    ...(holds.includes('exits') ? [fieldsBut('exits', 'type')] : []),
    ...lacks.filter(isSetting).map((part) => PARTS[part]),
  ]
  const dropped = describers.flatMap((describe) => describe(level, target) || [])
  if (dropped.length > 0) target.warnings.push(`${format} cannot hold ${listed(dropped)}`)
}

import { KINDS, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import { isThing, legendEntries, THINGS, type Meaning } from '../legend/meanings'
import type { ObjectChoice } from '../reading'
import type { Source } from '../source'
import type { Dialect, Labeled, Placement } from './map-object'
import { meaningOfLabel } from './telling-words'

export interface Classified extends Labeled {
  /** Undefined if nothing tells. */
  meaning?: Meaning
  kind?: ThingKind
  /** The label that tells what it is. */
  type: string
  /** Whether the user has said what it is. */
  isGiven: boolean
  /** Whether it has a class that an export gives, and so has exactly the fields of its kind. */
  isExported: boolean
}

export type MapObject = Classified & Placement

const MOST_TYPES_OFFERED = 200
const EXPORTED = new Map(THING_KINDS.map((kind) => [KINDS[kind].one, kind]))
/** A spawn may be anyone's, so another label goes first. */
const VAGUE = /^spawn(?:er|[ _]?point)?s?$/i

/** Says what each object is, by the user's legend or its labels, and offers the types as choices. */
export function classify<Item extends Labeled>(
  source: Source,
  objects: Iterable<Item>,
  dialect: Dialect,
): (Item & Classified)[] {
  const given = new Map<string, Meaning>()
  for (const [types, meaning] of legendEntries(source.options.legend)) {
    for (const type of [types, ...types.split(',')]) given.set(type.trim().toLowerCase(), meaning)
  }
  const known = new Map<string, Omit<Classified, keyof Labeled>>()
  const choices = new Map<string, ObjectChoice>()
  const classified = Array.from(objects, (object) => {
    const labels = object.labels.join('\n')
    const verdict = known.get(labels) ?? judge(object.labels, given, dialect)
    known.set(labels, verdict)
    const { type, meaning = 'floor' } = verdict
    const choice = choices.get(type) ?? { type, count: 0, meaning }
    choice.count++
    if (choices.size < MOST_TYPES_OFFERED) choices.set(type, choice)
    return { ...object, ...verdict }
  })
  if (choices.size > 0) source.choices.objects = [...choices.values()]
  return classified
}

function judge(all: readonly string[], given: ReadonlyMap<string, Meaning>, dialect: Dialect) {
  const filled = all.filter(Boolean)
  const labels = [
    ...filled.filter((label) => !VAGUE.test(label)),
    ...filled.filter((label) => VAGUE.test(label)),
  ]
  const exported = dialect === 'foreign' ? undefined : EXPORTED.get(all[0])
  const named = labels.find((label) => given.has(label.toLowerCase()))
  const type =
    named ?? (exported ? all[0] : (labels.find(meaningOfLabel) ?? filled[0] ?? 'unnamed'))
  const guess = exported === 'items' ? 'potion' : meaningOfLabel(type)
  const meaning = given.get(type.toLowerCase()) ?? guess
  const kind = meaning && isThing(meaning) ? THINGS[meaning].kind : undefined
  const isExported = kind !== undefined && kind === exported
  return { type, meaning, kind, isGiven: given.has(type.toLowerCase()), isExported }
}

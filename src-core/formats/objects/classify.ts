import { KINDS, kindOf, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import { isThing, legendEntries, THINGS, type Meaning } from '../legend/meanings'
import { projectOf } from '../project/apply'
import type { ThingRule } from '../project/project'
import type { ObjectChoice } from '../reading'
import type { Source } from '../source'
import type { Dialect, Labeled, Placement } from './map-object'
import { isMarker, meaningOfLabel } from './telling-words'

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
  /** The values that the project gives it. */
  rule?: ThingRule
}

export type MapObject = Classified & Placement

const MOST_TYPES_OFFERED = 200
const EXPORTED = new Map(THING_KINDS.map((kind) => [KINDS[kind].one, kind]))
/** A spawn may be anyone's, so another label goes first. */
const VAGUE = /^spawn(?:er|[ _]?point)?s?$/i

/** What the user has said that labels mean: by the legend, or else in the project. */
export class GivenLabels {
  readonly #legend = new Map<string, Meaning>()
  readonly #rules: ReadonlyMap<string, ThingRule>
  readonly #inAnyCase: ReadonlyMap<string, ThingRule>
  readonly #hero?: ThingRule

  constructor(source: Source) {
    for (const [types, meaning] of legendEntries(source.options.legend)) {
      for (const type of [types, ...types.split(',')]) {
        this.#legend.set(type.trim().toLowerCase(), meaning)
      }
    }
    const project = projectOf(source)
    this.#hero = project?.hero
    this.#rules = project?.things ?? new Map()
    this.#inAnyCase = new Map([...this.#rules].map(([key, rule]) => [key.toLowerCase(), rule]))
  }

  get isEmpty(): boolean {
    return this.#legend.size + this.#rules.size === 0
  }

  /** What a meaning makes, and the values that the project gives that. */
  thingFor(meaning?: Meaning, rule?: ThingRule): Pick<Classified, 'kind' | 'rule'> {
    const kind = meaning && isThing(meaning) ? THINGS[meaning].kind : undefined
    return { kind, rule: rule ?? (kind === 'heroes' ? this.#hero : undefined) }
  }

  /** By the first of the labels that the user has named. */
  find(
    labels: readonly string[],
  ): { type: string; meaning: Meaning; rule?: ThingRule } | undefined {
    const ruleFor = (label: string) =>
      this.#rules.get(label) ?? this.#inAnyCase.get(label.toLowerCase())
    const flagged = labels.find((label) => this.#legend.has(label.toLowerCase()))
    const ruled = labels.find(ruleFor)
    const rule = ruled === undefined ? undefined : ruleFor(ruled)
    if (flagged === undefined) return rule && { type: ruled!, meaning: rule.meaning, rule }
    const meaning = this.#legend.get(flagged.toLowerCase())!
    return { type: flagged, meaning, rule: rule?.meaning === meaning ? rule : undefined }
  }
}

/** Notes on each object what it is, by the user's word or its labels, and offers the types as choices. */
export function classify<Item extends Labeled>(
  source: Source,
  objects: Iterable<Item>,
  dialect: Dialect,
): (Item & Classified)[] {
  const given = new GivenLabels(source)
  const known = new Map<string, Omit<Classified, keyof Labeled>>()
  const choices = new Map<string, ObjectChoice>()
  const classified = Array.from(objects, (object) => {
    const labels = object.labels.join('\n')
    const verdict = known.get(labels) ?? judge(object, given, dialect)
    known.set(labels, verdict)
    const { type, meaning = 'floor' } = verdict
    const choice = choices.get(type) ?? { type, count: 0, meaning }
    choice.count++
    if (choices.size < MOST_TYPES_OFFERED) choices.set(type, choice)
    return Object.assign(object, verdict)
  })
  if (choices.size > 0) source.choices.objects = [...choices.values()]
  return classified
}

function judge({ name, labels }: Labeled, given: GivenLabels, dialect: Dialect) {
  const exported = exportedKind(labels[0], dialect)
  const said = given.find([name, ...labels].filter(Boolean))
  const { type, meaning } =
    said ?? (exported ? { type: labels[0], meaning: labels[0] } : guess(labels.filter(Boolean)))
  const { kind, rule } = given.thingFor(meaning, said?.rule)
  const isExported = kind !== undefined && kind === exported
  return { type, meaning, kind, isGiven: said !== undefined, isExported, rule }
}

function exportedKind(className: string, dialect: Dialect): ThingKind | undefined {
  const kind = EXPORTED.get(className)
  // In an export from before there were gates, a "gate" is what it is in any other map.
  return kind && dialect !== 'foreign' && kindOf(kind).since <= Math.max(dialect, 2)
    ? kind
    : undefined
}

/** By the first label that tells anything. A waypoint is no monster, though its layer has those. */
function guess(labels: readonly string[]): { type: string; meaning?: Meaning } {
  const inOrder = [
    ...labels.filter((label) => !VAGUE.test(label)),
    ...labels.filter((label) => VAGUE.test(label)),
  ]
  const telling = inOrder.find((label) => meaningOfLabel(label) || isMarker(label))
  return telling
    ? { type: telling, meaning: meaningOfLabel(telling) }
    : { type: labels[0] ?? 'unnamed' }
}

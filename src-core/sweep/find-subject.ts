import { KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import type { AnyThing, Level } from '../level/level'
import { valuesOf } from '../level/thing'
import { listed, quote } from '../wording'
import { numberKeys, subjectOfType, type SweepSubject } from './subject'

const FORMS =
  'write NAME:NUMBER, as in Ogre:damage, hero:health, monsters:damage or 3,4:damage; or noise'

interface Match {
  readonly kind: ThingKind
  subject(key: string): SweepSubject
}

/** What `name` stands for, likeliest first: a type, things of that name, a list, or a cell. */
function matchesOf(level: Level, name: string): Match[] {
  const things = (fits: (thing: AnyThing, index: number) => boolean): Match[] =>
    THING_KINDS.flatMap((kind) => {
      const indexes = level.things(kind).flatMap((one, index) => (fits(one, index) ? [index] : []))
      return indexes.length > 0 ? [{ kind, subject: (key) => ({ kind, key, indexes }) }] : []
    })
  const types = level.types
    .filter((type) => type.name === name)
    .map((type): Match => ({ kind: type.list, subject: (key) => subjectOfType(level, type, key) }))
  const [, x, y] = /^\(?(\d+), ?(\d+)\)?$/.exec(name) ?? []
  return [
    ...types,
    ...things((thing) => valuesOf(thing).name === name),
    ...things(
      ({ kind }, index) =>
        name === kind || (name === KINDS.heroes.one && kind === 'heroes' && index === 0),
    ),
    ...things((thing) => thing.x === Number(x) && thing.y === Number(y)),
  ]
}

/** Reads such as `Ogre:damage` or `noise`. Throws a RangeError that says what is wrong. */
export function findSubject(level: Level, text: string): SweepSubject {
  const full = text.trim() === 'noise' ? 'heroes:noise' : text
  const [, name, typed] = /^(.+)[:.]\s*(\w+)\s*$/s.exec(full) ?? []
  if (!name) throw new RangeError(`${quote(text)} is no number to vary; ${FORMS}`)
  const matches = matchesOf(level, name)
  if (matches.length === 0) {
    throw new RangeError(`the level has no type or thing ${quote(name)}; ${FORMS}`)
  }
  const subjects = matches.flatMap(({ kind, subject }) =>
    numberKeys(kind)
      .filter((key) => key.toLowerCase() === typed.toLowerCase())
      .map(subject),
  )
  const found = subjects.find(({ indexes }) => indexes.length > 0)
  if (found) return found
  if (subjects.length > 0) throw new RangeError(`no thing takes its ${typed} from ${quote(name)}`)
  const keys = [...new Set(matches.flatMap(({ kind }) => numberKeys(kind)))]
  const has = keys.length > 0 ? `its numbers are ${listed(keys)}` : 'it has no numbers'
  throw new RangeError(`${quote(name)} has no number ${quote(typed)}; ${has}`)
}

// A signal in words: "When both guards are dead, the gate opens and stays open."
import { groupBy } from '../groups'
import type { AnyThing, ThingKind } from '../level/level'
import type { Signal } from '../level/signal'
import { nameOrType } from '../level/things'
import { goesAway, type Hearer, type Sender } from '../level/wired'
import { formatCount } from '../limits'
import { KINDS } from '../mechanics/kinds'
import { counted, listed, shorten } from '../wording'
import type { Circuit } from './circuits'

/** What a sender is while it is on, for the kinds that are so for good, and for the rest. */
const FOR_GOOD: Partial<Record<ThingKind, string>> = {
  monsters: 'dead',
  items: 'taken',
  signs: 'read',
}
const FOR_NOW: Partial<Record<ThingKind, string>> = { plates: 'pressed', levers: 'pulled' }

/** The verb, what it then is, and what it is otherwise. */
function wordsFor(kind: ThingKind, goes: boolean): [string, string, string] {
  if (kind === 'gates') return goes ? ['open', 'open', 'closed'] : ['close', 'closed', 'open']
  return goes ? ['vanish', 'gone', 'there'] : ['appear', 'there', 'away']
}

const withS = (word: string) =>
  /[^aeiou]y$/.test(word)
    ? `${word.slice(0, -1)}ies`
    : /(?:s|x|ch|sh)$/.test(word)
      ? `${word}es`
      : word.replace(/man$|$/, (end) => (end ? 'men' : 's'))

/** "opens", "appears". */
export const effectOn = (kind: ThingKind, goes: boolean): string => withS(wordsFor(kind, goes)[0])

const nounOf = (thing: AnyThing) =>
  shorten(nameOrType(thing).replace(/ ?\d+$/, '')).toLowerCase() || KINDS[thing.kind].one

/** One that is called after its sort is "the ogre". Any other name stands alone. */
function theOne(thing: AnyThing): string {
  const noun = nounOf(thing)
  const sorts = [KINDS[thing.kind].one, 'key', thing.type.toLowerCase()]
  return sorts.some((sort) => noun === sort || noun.endsWith(` ${sort}`))
    ? `the ${noun}`
    : shorten(nameOrType(thing))
}

function nounsOf(things: readonly AnyThing[]): { one: string; many: string } {
  const one = nounOf(things[0])
  const isShared = /[a-z]$/.test(one) && things.every((thing) => nounOf(thing) === one)
  return isShared ? { one, many: withS(one) } : KINDS[things[0].kind]
}

function allOf(things: readonly AnyThing[]): string {
  if (things.length === 1) return theOne(things[0])
  return `${things.length === 2 ? 'both' : `all ${formatCount(things.length)}`} ${nounsOf(things).many}`
}

const someOf = (things: readonly AnyThing[]) =>
  things.length === 1
    ? theOne(things[0])
    : `the ${formatCount(things.length)} ${nounsOf(things).many}`

/** A sign that has a type is most often a character, whom nobody reads. */
const stateOf = ([{ kind, type }]: readonly Sender[]) =>
  kind === 'signs' && type ? 'visited' : (FOR_GOOD[kind] ?? FOR_NOW[kind] ?? 'on')
const isOrAre = ({ length }: readonly unknown[]) => (length === 1 ? 'is' : 'are')

function cause(senders: readonly Sender[], needs: Signal['needs']): string {
  const groups = [...groupBy(senders, ({ kind }) => kind).values()]
  if (needs === 'all' || senders.length === 1) {
    return listed(groups.map((group) => `${allOf(group)} ${isOrAre(group)} ${stateOf(group)}`))
  }
  if (needs === 'odd') {
    const count = senders.length === 2 ? 'just one' : 'an odd number'
    return `${count} of ${listed(groups.map(someOf))} is ${groups.length > 1 ? 'on' : stateOf(senders)}`
  }
  const anyOf = (group: Sender[]) =>
    group.length === 1
      ? theOne(group[0])
      : group.length === 2
        ? `either ${nounsOf(group).one}`
        : `any of ${someOf(group)}`
  return groups.map((group) => `${anyOf(group)} is ${stateOf(group)}`).join(' or ')
}

/** Whether its senders could turn it off again. */
export const canGoOff = ({ senders }: Circuit, { needs }: Signal): boolean =>
  senders.some(({ kind }) => !FOR_GOOD[kind]) || (needs === 'odd' && senders.length > 1)

export function signalSentence(circuit: Circuit, signal: Signal): string {
  const { senders, hearers } = circuit
  const lasts = signal.stays || !canGoOff(circuit, signal)
  const groups = [...groupBy(hearers, (hearer) => `${hearer.kind} ${goesAway(hearer)}`).values()]
  function effect(group: Hearer[]): string {
    const [verb, state, otherwise] = wordsFor(group[0].kind, goesAway(group[0]))
    const does = group.length === 1 ? withS : (word: string) => word
    const isPart = groups.some((other) => other !== group && other[0].kind === group[0].kind)
    const { one, many } = nounsOf(group)
    const subject = isPart ? counted(group.length, one, many) : allOf(group)
    if (senders.length === 0) return `${subject} ${does('stay')} ${otherwise}`
    if (!lasts) return `${subject} ${isOrAre(group)} ${state}`
    const staying = verb === 'vanish' || verb === 'appear' ? '' : ` and ${does('stay')} ${state}`
    return `${subject} ${does(verb)}${staying}`
  }
  const effects = groups.map(effect)
  if (senders.length === 0) return `Nothing sends this signal, so ${listed(effects)}.`
  if (signal.text && effects.length === 0) effects.push('a message shows')
  const lead = lasts || hearers.length === 0 ? 'When' : 'While'
  return `${lead} ${cause(senders, signal.needs)}, ${listed(effects) || 'nothing happens yet'}.`
}

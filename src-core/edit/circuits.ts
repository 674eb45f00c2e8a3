// Which things a signal joins, and what keeps a level's descriptions in step with them.
import type { AnyThing, Level, ThingLists } from '../level/level'
import { perLists } from '../level/per-lists'
import { plainSignal, type Signal } from '../level/signal'
import { heardBy, sentBy, type Hearer, type Sender } from '../level/wired'
import { kindsWith } from '../mechanics/kinds'
import { rememberWith } from '../remember'
import { NextNames } from './place-names'

/** The things of one signal. */
export interface Circuit {
  readonly senders: Sender[]
  readonly hearers: Hearer[]
}

export type Circuits = ReadonlyMap<string, Circuit>

export const NO_CIRCUIT: Circuit = { senders: [], hearers: [] }

export function circuitsAmong(...lists: (readonly AnyThing[])[]): Circuits {
  const circuits = new Map<string, Circuit>()
  const named = (name: string) =>
    circuits.get(name) ?? circuits.set(name, { senders: [], hearers: [] }).get(name)!
  for (const things of lists) {
    for (const thing of things) {
      if (sentBy(thing)) named(sentBy(thing)).senders.push(thing as Sender)
      if (heardBy(thing)) named(heardBy(thing)).hearers.push(thing as Hearer)
    }
  }
  return circuits
}

export const WIRED_KINDS = [...new Set([...kindsWith('sends'), ...kindsWith('when')])]

/** By the signal's name. */
export const circuitsOf = perLists(WIRED_KINDS, (lists: ThingLists) =>
  circuitsAmong(...WIRED_KINDS.map((kind) => lists[kind])),
)

const indexOf = rememberWith(
  (signals: readonly Signal[]) => new Map(signals.map((one) => [one.name, one])),
)

export const signalNamed = ({ signals }: Pick<Level, 'signals'>, name: string): Signal =>
  indexOf(signals).get(name) ?? plainSignal(name)

export const isAlike = (a: Signal, b: Signal): boolean =>
  a.needs === b.needs && a.stays === b.stays && a.text === b.text

/** `signals` with these descriptions. A plain signal needs none. */
export function described(signals: readonly Signal[], added: readonly Signal[]): readonly Signal[] {
  if (added.length === 0) return signals
  const byName = new Map(indexOf(signals))
  for (const signal of added) {
    if (isAlike(signal, plainSignal(''))) byName.delete(signal.name)
    else byName.set(signal.name, signal)
  }
  return [...byName.values()]
}

/** A description goes with the last thing of its signal. One that a file came with unused stays. */
export function signalsLeft(
  before: Level,
  after: ThingLists,
  signals = before.signals,
): readonly Signal[] {
  if (signals.length === 0) return signals
  const [was, is, own] = [circuitsOf(before), circuitsOf(after), indexOf(before.signals)]
  return signals.filter(({ name }) => is.has(name) || (!was.has(name) && own.has(name)))
}

const LETTERS = 26

/** Hands out names that a level does not use: A to Z, and then numbers. Each has a look of its own. */
export class SignalNames {
  private readonly taken: Set<string>
  private readonly numbered: NextNames
  private count = 0

  constructor(level: Level, alsoTaken: readonly string[] = []) {
    const names = [...circuitsOf(level).keys(), ...level.signals.map(({ name }) => name)]
    this.taken = new Set([...names, ...alsoTaken].map((name) => name.toUpperCase()))
    this.numbered = new NextNames([...names, ...alsoTaken].map((name) => ({ name })))
  }

  /** After a name that someone chose, such as "vault", comes "vault 2". */
  next(model = ''): string {
    const isChosen = !/^(?:[a-z]|\d*)$/i.test(model)
    for (;;) {
      const name = isChosen ? this.numbered.after(model) : this.plain()
      if (this.taken.has(name.toUpperCase())) continue
      this.taken.add(name.toUpperCase())
      return name
    }
  }

  private plain(): string {
    return ++this.count <= LETTERS ? (this.count + 9).toString(36).toUpperCase() : `${this.count}`
  }
}

// Joining and parting things. A wire is no object: it is a sender and a hearer of one signal.
import type { AnyThing, Level, ThingLists } from '../level/level'
import { plainSignal, type Signal } from '../level/signal'
import { goesAway, heardBy, type Hearer, type Sender } from '../level/wired'
import { byKind } from '../mechanics/kinds'
import type { Change } from './change'
import {
  circuitsOf,
  described,
  NO_CIRCUIT,
  signalNamed,
  SignalNames,
  signalsLeft,
  WIRED_KINDS,
} from './circuits'
import { withSignalsRenamed } from './copied-signals'
import { setSettings, setThings } from './describe-changes'
import { withValues } from './revise'

/** New values, by the ids of things. */
type Rewiring = Map<number, { sends?: string; when?: string }>

function set(rewiring: Rewiring, things: readonly AnyThing[], values: object): Rewiring {
  for (const { id } of things) rewiring.set(id, { ...rewiring.get(id), ...values })
  return rewiring
}

function rewired(level: Level, update: (thing: AnyThing) => AnyThing, added: Signal[]): Change[] {
  const lists = byKind((kind) =>
    WIRED_KINDS.includes(kind) ? level.things(kind).map(update) : level[kind],
  ) as ThingLists
  return [
    ...setSettings(level, { signals: signalsLeft(level, lists, described(level.signals, added)) }),
    ...WIRED_KINDS.flatMap((kind) => setThings(level, kind, lists[kind])),
  ]
}

const applied = (level: Level, rewiring: Rewiring, ...added: Signal[]): Change[] =>
  rewired(
    level,
    (thing) => (rewiring.has(thing.id) ? withValues(thing, rewiring.get(thing.id)!) : thing),
    added,
  )

const circuitOf = (level: Level, name: string) => circuitsOf(level).get(name) ?? NO_CIRCUIT

/** What is in the way is taken away, as is what hears itself. Anything else is summoned. */
const goesByNature = (sender: Sender, hearer: Hearer) =>
  hearer.kind === 'gates' || hearer.kind === 'traps' || sender.id === hearer.id

/** Whether the hearer would go when the signal comes on. To draw a wire again flips it. */
export function senseOfWire(sender: Sender, hearer: Hearer): boolean {
  if (!hearer.when) return goesByNature(sender, hearer)
  return goesAway(hearer) !== (sender.sends === heardBy(hearer))
}

/** Whether the hearer would have to leave the senders that it has, as a thing hears one signal. */
export const takesOver = (level: Level, sender: Sender, hearer: Hearer): boolean =>
  sender.sends !== heardBy(hearer) &&
  circuitOf(level, sender.sends).hearers.length > 0 &&
  circuitOf(level, heardBy(hearer)).senders.length > 0

function signalToJoin(level: Level, sender: Sender, hearer: Hearer): string {
  const isHeard = circuitOf(level, sender.sends).hearers.length > 0
  const isSent = circuitOf(level, heardBy(hearer)).senders.length > 0
  return isSent && !isHeard ? heardBy(hearer) : sender.sends || heardBy(hearer)
}

/** Wires all of `senders` to the hearer. The first decides the signal. */
export function addWire(
  level: Level,
  senders: readonly Sender[],
  hearer: Hearer,
  goes = senseOfWire(senders[0], hearer),
): Change[] {
  const [first] = senders
  const name = signalToJoin(level, first, hearer) || new SignalNames(level).next()
  const rewiring = set(new Map(), senders, { sends: name })
  set(rewiring, [hearer], { when: goes ? `!${name}` : name })
  if (heardBy(hearer) !== name) releaseSenders(level, rewiring, heardBy(hearer))
  // An ambush must outlast the step off its plate.
  const isAmbush =
    first.kind === 'plates' && !first.heavy && !goes && circuitOf(level, name).hearers.length === 0
  const signal = signalNamed(level, name)
  const text = signal.text || signalNamed(level, first.sends).text
  return applied(level, rewiring, { ...signal, text, stays: signal.stays || isAmbush })
}

/** Senders have nothing to send once their last hearer leaves, unless there is a text to show. */
function releaseSenders(level: Level, rewiring: Rewiring, name: string): void {
  const { senders, hearers } = circuitOf(level, name)
  if (signalNamed(level, name).text) return
  if (!hearers.every(({ id }) => rewiring.get(id)?.when !== undefined)) return
  const idle = senders.filter(({ id }) => rewiring.get(id)?.sends === undefined)
  set(rewiring, idle, { sends: '' })
}

/** Takes these things off their signals. What that leaves at a loose end is freed too. */
export function removeWires(
  level: Level,
  senders: readonly Sender[],
  hearers: readonly Hearer[],
): Change[] {
  const rewiring = set(set(new Map(), senders, { sends: '' }), hearers, { when: '' })
  for (const name of new Set(senders.map(({ sends }) => sends))) {
    const circuit = circuitOf(level, name)
    if (circuit.senders.every(({ id }) => rewiring.get(id)?.sends === ''))
      set(rewiring, circuit.hearers, { when: '' })
  }
  for (const name of new Set(hearers.map(heardBy))) releaseSenders(level, rewiring, name)
  return applied(level, rewiring)
}

/** What came with its signal goes with it instead, and the other way around. */
export function flipWires(level: Level, hearers: readonly Hearer[]): Change[] {
  const rewiring: Rewiring = new Map()
  for (const hearer of hearers.filter(({ when }) => when)) {
    set(rewiring, [hearer], { when: goesAway(hearer) ? heardBy(hearer) : `!${hearer.when}` })
  }
  return applied(level, rewiring)
}

export const describeSignal = (level: Level, signal: Signal): Change[] =>
  setSettings(level, { signals: described(level.signals, [signal]) })

/** A signal for nothing but its text. */
export function addMessage(level: Level, senders: readonly Sender[], text: string): Change[] {
  const name = new SignalNames(level).next()
  return applied(level, set(new Map(), senders, { sends: name }), { ...plainSignal(name), text })
}

/** No thing may have the new name yet. */
export function renameSignal(level: Level, from: string, name: string): Change[] {
  const names = new Map([[from, name]])
  const signal = { ...signalNamed(level, from), name }
  return rewired(level, (thing) => withSignalsRenamed(thing, names), [signal])
}

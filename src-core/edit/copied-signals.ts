// Which signals copies share with the level that they arrive on, and which become their own.
import type { AnyThing, Level } from '../level/level'
import { heardIn, type Signal } from '../level/signal'
import { canHear, goesAway, sentBy } from '../level/wired'
import {
  circuitsOf,
  isAlike,
  signalNamed,
  SignalNames,
  type Circuit,
  type Circuits,
} from './circuits'
import { withValues } from './revise'

const sizeOf = ({ senders, hearers }: Circuit) => senders.length + hearers.length
const isHalf = ({ senders, hearers }: Circuit) => senders.length === 0 || hearers.length === 0

/** The signals of `part` that other things of `level` have too. */
export const crossingSignals = (level: Level, part: Circuits): Set<string> =>
  new Set(
    [...part.keys()].filter(
      (name) => sizeOf(part.get(name)!) < sizeOf(circuitsOf(level).get(name)!),
    ),
  )

export function withSignalsRenamed<Thing extends AnyThing>(
  thing: Thing,
  names: ReadonlyMap<string, string>,
): Thing {
  const sends = names.get(sentBy(thing))
  const heard = canHear(thing) && names.get(heardIn(thing.when))
  return withValues(thing, {
    ...(sends && { sends }),
    ...(heard && { when: goesAway(thing) ? `!${heard}` : heard }),
  })
}

export interface Copied {
  readonly circuits: Circuits
  readonly signals: readonly Signal[]
  /** Those whose wires reach things that stayed on this level. */
  readonly crossing?: ReadonlySet<string>
  /** They were cut out of it, and keep all those wires. */
  readonly isMoved?: boolean
}

/**
 * The new names of the signals that copies must have to themselves, and the descriptions of all. A
 * copy of just senders, or just hearers, stays wired to the rest: one more guard, one more gate.
 */
export function ownSignals(level: Level, copied: Copied) {
  const { circuits, crossing, isMoved } = copied
  function isShared(name: string, circuit: Circuit, there: Circuit): boolean {
    if (crossing?.has(name)) return isMoved || isHalf(circuit)
    // The two ends of a wire may come over from another level one after the other.
    const areEnds = isHalf(circuit) && isHalf(there)
    const fit = (circuit.senders.length === 0) !== (there.senders.length === 0)
    return areEnds && fit && isAlike(signalNamed(level, name), signalNamed(copied, name))
  }
  const free = new SignalNames(level, [...circuits.keys()])
  const names = new Map<string, string>()
  const signals: Signal[] = []
  for (const [name, circuit] of circuits) {
    const there = circuitsOf(level).get(name)
    if (there && !isShared(name, circuit, there)) names.set(name, free.next(name))
    signals.push({ ...signalNamed(copied, name), name: names.get(name) ?? name })
  }
  return { names, signals }
}

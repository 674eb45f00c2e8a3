import { awaitsSignal, heardIn, plainSignal, type Signal } from '../../level/signal'
import { valuesOf } from '../../level/thing'
import { kindsWith, type ThingKind } from '../../mechanics/kinds'
import type { BoardPiece } from './piece'
import { NO_FIELD, type WordLayout } from './words'

export interface Wire extends Signal {
  readonly senders: BoardPiece[]
  /** The field that says whether it is on. */
  readonly on: number
}

/** A piece that is there only while a signal is on, or off. */
export interface Listener {
  readonly piece: BoardPiece
  readonly wire: Wire
  readonly isThereWhileOn: boolean
}

const SENDING = kindsWith('sends')
/** Monsters are first in the table, as they are first to come. */
const HEARING = kindsWith('when')

/** A level's signals, with what sends and hears each. */
export class Wiring {
  /** By name. */
  readonly wires: Wire[]
  /** The places among them of all, and of those that a mere step can turn on or off. */
  readonly all: number[]
  readonly restless: number[]
  /** In the order in which they come. */
  readonly listeners: Listener[] = []
  /** The field that says whether some piece waits to come. */
  readonly waiting: number

  constructor(
    signals: readonly Signal[],
    pieces: Record<ThingKind, readonly BoardPiece[]>,
    layout: WordLayout,
  ) {
    const described = new Map(signals.map((signal) => [signal.name, signal]))
    const wires = new Map<string, Wire>()
    const wireOf = (name: string): Wire => {
      if (wires.has(name)) return wires.get(name)!
      const { needs, stays, text } = described.get(name) ?? plainSignal(name)
      return wires
        .set(name, { name, needs, stays, text, senders: [], on: layout.add(1) })
        .get(name)!
    }
    for (const kind of SENDING) {
      for (const piece of pieces[kind]) {
        const sends = valuesOf(piece.thing).sends as string
        if (sends) wireOf(sends).senders.push(piece)
      }
    }
    for (const kind of HEARING) {
      for (const piece of pieces[kind]) {
        const when = valuesOf(piece.thing).when as string
        if (!when) continue
        if (kind !== 'monsters') piece.present = layout.add(1)
        if (kind === 'items') piece.usedUp = layout.add(1)
        this.listeners.push({
          piece,
          wire: wireOf(heardIn(when)),
          isThereWhileOn: awaitsSignal(when),
        })
      }
    }
    this.wires = [...wires.keys()].sort().map(wireOf)
    this.all = [...this.wires.keys()]
    this.restless = this.all.filter((index) =>
      this.wires[index].senders.some(({ play, thing }) => !play.ignoresSteps?.(thing)),
    )
    this.waiting = this.listeners.length > 0 ? layout.add(1) : NO_FIELD
  }
}

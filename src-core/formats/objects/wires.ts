// References between objects, as signals: a lever that names a door opens it.
import { heardIn, plainSignal, type Signal } from '../../level/signal'
import { kindOf } from '../../mechanics/kinds'
import { addTo } from '../../groups'
import { fitName } from '../source'
import type { MapObject } from './classify'
import type { Dialect } from './map-object'

const SENDS_TO = /activates|triggers|reveals|spawns|drops|opens|sends|controls/i
const HEARS_FROM = /^when|depends|(?:ed|en)_?by/i
const TURNS_OFF = /(?:^|_)off$|[a-z]Off$|clos|disabl|deactiv/

const has = ({ kind }: MapObject, field: string) => !!kind && field in kindOf(kind).fields
const isControl = (object: MapObject) => has(object, 'sends') && !has(object, 'when')
const isBarrier = ({ kind }: MapObject) => kind === 'doors' || kind === 'gates'
/** A secret wall, say, which has no telling name. */
const mayBeGate = (object: MapObject) =>
  isBarrier(object) || (!object.meaning && /wall|barrier|bars|block/i.test(object.type))

interface Wire {
  sender: MapObject
  /** Whether it turns the usual effect round. */
  isOpposite: boolean
  /** Whether the receiver names the sender, and so depends on all that it names. */
  isNamed: boolean
}

export class Wires {
  readonly signals: Signal[] = []
  /** The `sends` and `when` that references give. */
  readonly values = new Map<MapObject, { sends?: string; when?: string }>()
  readonly doubts = new Map<MapObject, string>()
  /** The properties that have become wires. */
  readonly used = new Map<MapObject, string[]>()
  /** The names of all signals that something sends. */
  readonly #sent = new Set<string>()
  readonly #wires = new Map<MapObject, Wire[]>()
  readonly #senderCounts = new Map<string, number>()

  constructor(objects: readonly MapObject[], dialect: Dialect) {
    const byId = new Map(objects.map((object) => [object.id, object]))
    for (const object of objects) {
      const sends = statedText(object, 'sends')
      // In an export from before there were signals, the property is the user's own.
      const isMeant = !object.isExported || Number(dialect) > 2 || !!object.rule
      if (sends && isMeant && has(object, 'sends')) this.#send(object, sends)
      for (const [property, ids] of object.references ?? []) {
        for (const other of ids.flatMap((id) => byId.get(id) ?? []))
          this.#join(object, property, other)
      }
    }
    // A receiver of several senders needs them on one signal, so it goes first.
    const receivers = [...this.#wires].sort(([, a], [, b]) => b.length - a.length)
    for (const [receiver, wires] of receivers) this.#wire(receiver, wires)
  }

  /** Whether a signal opens it, in place of a key. */
  isGate(object: MapObject): boolean {
    return mayBeGate(object) && (this.hears(object) || this.#wires.has(object))
  }

  /** Whether its own `when` names a signal that something sends. */
  hears(object: MapObject): boolean {
    return this.#sent.has(heardIn(statedText(object, 'when')))
  }

  #join(object: MapObject, property: string, other: MapObject): void {
    const fits = (sender: MapObject, receiver: MapObject, isSaid: boolean) =>
      has(sender, 'sends') &&
      (has(receiver, 'when') || mayBeGate(receiver)) &&
      // A door that names a key takes it, and a portal that names a plate leads there.
      (isSaid || (isBarrier(receiver) ? sender.meaning !== 'key' : isControl(sender)))
    const isKeyOfDoor =
      [object, other].some(({ meaning }) => meaning === 'key') && [object, other].some(isBarrier)
    if (object === other || isKeyOfDoor) return
    const [isSending, isHearing] = [SENDS_TO.test(property), HEARS_FROM.test(property)]
    const sends = !isHearing && fits(object, other, isSending)
    if (!sends && !(fits(other, object, isHearing) && (isHearing || object.kind !== 'portals')))
      return
    const [sender, receiver] = sends ? [object, other] : [other, object]
    addTo(this.#wires, receiver, { sender, isOpposite: TURNS_OFF.test(property), isNamed: !sends })
    addTo(this.used, object, property)
  }

  #wire(receiver: MapObject, wires: readonly Wire[]): void {
    const senders = [...new Set(wires.map(({ sender }) => sender))]
    const signalOf = (sender: MapObject) => this.values.get(sender)?.sends
    const name = senders.map(signalOf).find(Boolean) ?? this.#newSignal(receiver, wires, senders)
    for (const sender of senders) if (!signalOf(sender)) this.#send(sender, name)
    const isExact =
      senders.every((sender) => signalOf(sender) === name) &&
      this.#senderCounts.get(name) === senders.length &&
      wires.every(({ isOpposite }) => isOpposite === wires[0].isOpposite)
    if (!isExact)
      this.doubts.set(
        receiver,
        `its wires are more than one signal can say, so it follows "${name}"`,
      )
    const goes = (mayBeGate(receiver) || receiver.kind === 'traps') !== wires[0].isOpposite
    this.values.set(receiver, { ...this.values.get(receiver), when: goes ? `!${name}` : name })
  }

  #newSignal(receiver: MapObject, wires: readonly Wire[], senders: readonly MapObject[]): string {
    const stem =
      fitName(senders[0].name || senders[0].type)
        .slice(0, 100)
        .replace(/^!+/, '') || 'wire'
    let name = stem
    for (let number = this.#sent.size + 1; this.#sent.has(name); number++)
      name = `${stem} ${number}`
    const said = [...receiver.properties.values()].map((json) => json.toLowerCase())
    const stated = (['any', 'all'] as const).find((needs) => said.includes(`"${needs}"`))
    const needs = senders.length === 1 ? 'all' : (stated ?? (wires[0].isNamed ? 'all' : 'any'))
    if (senders.length > 1 && !stated) {
      this.doubts.set(
        receiver,
        `it was taken to need ${needs} of the ${senders.length} things wired to it`,
      )
    }
    // A button is pressed once, where a plate must be held.
    const stays = senders.every(({ kind, type }) => kind === 'plates' && /button/i.test(type))
    if (stays || needs !== 'all') this.signals.push({ ...plainSignal(name), needs, stays })
    return name
  }

  #send(sender: MapObject, name: string): void {
    this.values.set(sender, { ...this.values.get(sender), sends: name })
    this.#sent.add(name)
    this.#senderCounts.set(name, (this.#senderCounts.get(name) ?? 0) + 1)
  }
}

/** What the project, or else the object's own property, says of a field of text. */
function statedText({ rule, properties }: MapObject, key: string): string {
  const json = properties.get(rule?.from[key] ?? key)
  const value = rule?.values[key] ?? (json?.startsWith('"') ? JSON.parse(json) : '')
  return String(value)
}

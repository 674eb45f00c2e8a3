import type { FieldValue } from '../../mechanics/fields'
import { byKind, KINDS, sharingRule, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { Level } from '../../level/level'
import type { AnyThing } from '../../level/things'
import { targetProblem } from '../../level/validity'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import { reject, tooMany } from '../guards'
import type { MapObject } from './classify'
import { Cover } from './cover'
import type { Links } from './links'
import { ObjectFields } from './object-fields'
import { NO_TELLING_NAME, ObjectReport } from './report'
import { readValues, soundThing, type Context } from './thing-values'

/** Gathers the things that objects become, each where it can stand. */
export class Placer {
  readonly report = new ObjectReport()
  readonly things: Record<ThingKind, AnyThing[]>
  readonly #cells = byKind(() => new Set<number>())
  readonly #cover: Cover

  constructor(
    private readonly level: Level,
    private readonly links: Links,
    private readonly context: Context,
  ) {
    this.#cover = new Cover(level)
    this.things = byKind(() => [])
    for (const kind of THING_KINDS) for (const thing of level.things(kind)) this.#add(thing)
  }

  place(object: MapObject): void {
    const { meaning, kind } = object
    if (meaning === 'wall') return this.report.took(object)
    if (meaning === 'floor') return this.report.skip(object)
    const fields = new ObjectFields(
      object.properties,
      this.report.warner(object),
      this.context.dialect,
    )
    const reason = !meaning
      ? NO_TELLING_NAME
      : kind
        ? this.#placeThing({ ...object, kind }, object, fields)
        : this.#placeGold(object, fields)
    if (reason) this.report.skip(object, reason)
    else this.report.took(object)
  }

  #placeGold({ x, y }: MapObject, fields: ObjectFields): string | null {
    const { terrain, maze } = this.level
    if (!maze.contains(x, y)) return 'outside the level'
    if (!maze.isOpen(x, y) && this.context.dialect === 'foreign') return 'in a wall'
    const amount = fields.takeAmount(['amount', 'gold', 'value', 'count'], LIMITS.gold) ?? 1
    terrain.setGold(x, y, Math.min(terrain.goldAt(x, y) + amount, LIMITS.gold.max))
    fields.discard()
    return null
  }

  #placeThing(object: MapObject & { kind: ThingKind }, original: MapObject, fields: ObjectFields) {
    const { kind, isExported } = object
    // A wide door or a field of spikes is one thing on each of its cells.
    const isWide = !isExported && (kind === 'doors' || kind === 'traps')
    const cells = isWide ? this.#cellsOf(object) : [object]
    let free = cells.filter((cell) => !this.#obstacle(kind, cell))
    // An exit's area often reaches into the wall that it leads through.
    if (free.length === 0 && kind === 'exits' && !isExported) {
      const { x, y } = object
      const distance = (cell: Position) => Math.hypot(cell.x - x, cell.y - y)
      free = this.#cellsOf(object).filter((cell) => !this.#obstacle(kind, cell))
      free = free.sort((a, b) => distance(a) - distance(b)).slice(0, 1)
    }
    if (free.length === 0) return this.#obstacle(kind, cells[0] ?? object) ?? 'outside the level'
    const values = readValues(object, fields, this.context)
    const problem = this.#link(original, values, fields)
    if (problem) return problem
    const given = { ...values, properties: fields.rest(kind) }
    for (const { x, y } of free) {
      this.#add(
        soundThing(kind, { ...given, x, y }, this.context.rules, this.report.warner(object)),
      )
    }
    return null
  }

  /** Completes the values that depend on other objects, or says why the thing is of no use. */
  #link(
    object: MapObject,
    values: Record<string, FieldValue>,
    fields: ObjectFields,
  ): string | null {
    if ((object.meaning === 'key' || object.meaning === 'door') && !object.isExported) {
      const key = this.links.keyOf(object)
      if (!key) return 'with no lock'
      values.key = key.name
      fields.drop(key.property)
    } else if (object.meaning === 'portal') {
      const target = values.to ? undefined : this.links.targetOf(object)
      const to = (values.to as Position) ?? target?.to ?? this.links.partnerOf(object)
      if (!to) return 'with nowhere to lead'
      if (targetProblem(this.level, to)) return 'leading into a wall, a door or out of the level'
      values.to = { x: to.x, y: to.y }
      fields.drop(target?.property)
    }
    return null
  }

  #cellsOf(object: MapObject): Position[] {
    const cells: Position[] = []
    for (const [y, left, right] of this.#cover.spansOf(object)) {
      for (let x = left; x < right; x++) cells.push({ x, y })
      if (cells.length > LIMITS.things) reject(tooMany(KINDS[object.kind!].many))
    }
    return cells
  }

  /** Why it cannot stand there, or null if it can. */
  #obstacle(kind: ThingKind, { x, y }: Position): string | null {
    const { maze } = this.level
    if (!maze.contains(x, y)) return 'outside the level'
    if (!maze.isOpen(x, y)) return 'in a wall'
    const cell = maze.indexOf(x, y)
    const rival = THING_KINDS.find(
      (other) => this.#cells[other].has(cell) && sharingRule(kind, other),
    )
    if (!rival) return null
    return `on ${rival === kind ? 'another' : 'the'} ${KINDS[rival].one}'s cell`
  }

  #add(thing: AnyThing): void {
    const { kind, x, y } = thing
    if (this.things[kind].push(thing) > LIMITS.things) reject(tooMany(KINDS[kind].many))
    this.#cells[kind].add(this.level.maze.indexOf(x, y))
  }
}

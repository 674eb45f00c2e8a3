import type { FieldValue } from '../../mechanics/fields'
import {
  byKind,
  kindOf,
  KINDS,
  sharingRule,
  THING_KINDS,
  type ThingKind,
} from '../../mechanics/kinds'
import { FIXTURE } from '../../mechanics/kind'
import { fieldProblem } from '../../level/field-problem'
import type { Level } from '../../level/level'
import type { AnyThing } from '../../level/things'
import { targetProblem } from '../../level/validity'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import { OPEN } from '../../maze/maze'
import { reject, tooMany } from '../guards'
import type { MapObject } from './classify'
import { Cover } from './cover'
import { acrossDoorway } from './doorway'
import type { Links } from './links'
import { ObjectFields } from './object-fields'
import type { ObjectReading } from './object-reading'
import { NO_TELLING_NAME, ObjectReport } from './report'
import { numberOrigins, readGold, readValues, soundThing, type Context } from './thing-values'

type OfKind = MapObject & { kind: ThingKind }

const NO_LOCK = 'with no lock'

const isBuiltIntoWalls = (kind: ThingKind): boolean => {
  const { isWall, use } = kindOf(kind).play
  return !!isWall && !!use
}

/** A wide door or a field of spikes is one thing on each of its cells; a wide plate is one plate. */
function coversAnArea(kind: ThingKind): boolean {
  const { slot, fields } = kindOf(kind)
  return slot === FIXTURE && !isBuiltIntoWalls(kind) && !('sends' in fields) && !('to' in fields)
}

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

  /** @param original As it was classified, which is how links and wires know it. */
  place(object: MapObject, original: MapObject): void {
    const { meaning, kind } = object
    const reading = this.report.begin(object)
    if (meaning === 'wall') return this.report.took(object)
    if (meaning === 'floor') return this.report.skip(object)
    if (!meaning) return this.report.skip(object, NO_TELLING_NAME)
    const fields = new ObjectFields(
      object,
      this.report.warner(object, reading),
      this.context.dialect,
    )
    const reason = kind
      ? this.#placeThing(object as OfKind, original, fields, reading)
      : this.#placeGold(object, fields, reading)
    if (reason) {
      if (reason !== NO_LOCK) reading.unplaced = reason
      return this.report.skip(object, reason)
    }
    reading.list = kind ?? 'gold'
    reading.numbers = numberOrigins(object, fields)
    this.report.took(object)
  }

  #placeGold(object: MapObject, fields: ObjectFields, reading: ObjectReading): string | null {
    const { terrain, maze } = this.level
    const { x, y } = object
    if (!maze.contains(x, y)) return 'outside the level'
    if (!maze.isOpen(x, y) && this.context.dialect === 'foreign') return 'in a wall'
    const amount = readGold(object, fields)
    terrain.setGold(x, y, Math.min(terrain.goldAt(x, y) + amount, LIMITS.gold.max))
    reading.canMove = object.move !== undefined
    fields.discard()
    return null
  }

  #placeThing(object: OfKind, original: MapObject, fields: ObjectFields, reading: ObjectReading) {
    const { kind } = object
    const cells = this.#standingCells(object, original)
    if (typeof cells === 'string') return cells
    const values = readValues(object, fields, this.context)
    const problem = this.#link(object, original, values, fields)
    if (problem) return problem
    const given = { ...values, properties: fields.rest(kind) }
    for (const { x, y } of cells) {
      reading.indexes.push(this.things[kind].length)
      this.#add(soundThing(kind, { ...given, x, y }, this.context.rules, fields.warn))
    }
    const [{ x, y }] = cells
    reading.canMove = !!object.move && cells.length === 1 && x === object.x && y === object.y
    return null
  }

  /** Or why there is none. */
  #standingCells(object: OfKind, original: MapObject): readonly Position[] | string {
    const { kind, isExported, isGiven, x, y } = object
    const { maze } = this.level
    // A lever is a wall itself, and is drawn on one as a rule.
    const isMeant = isGiven || this.context.wires.values.has(original)
    if (isMeant && isBuiltIntoWalls(kind) && maze.contains(x, y))
      maze.cells[maze.indexOf(x, y)] = OPEN
    const cells = !isExported && coversAnArea(kind) ? this.#cellsOf(object) : [object]
    const isFree = (cell: Position) => !this.#obstacle(kind, cell)
    let free: readonly Position[] = cells.filter(isFree)
    if (kind === 'doors') free = acrossDoorway(maze, free)
    // A button on a wall is pressed from the cell in front of it.
    if (free.length === 0 && isMeant && kind === 'plates' && !maze.isOpen(x, y)) {
      const beside = DIRECTIONS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy }))
      free = beside.filter(isFree).slice(-1)
    }
    // An exit's area often reaches into the wall that it leads through.
    if (free.length === 0 && kind === 'exits' && !isExported) {
      const distance = (cell: Position) => Math.hypot(cell.x - x, cell.y - y)
      const open = this.#cellsOf(object).filter(isFree)
      free = open.sort((a, b) => distance(a) - distance(b)).slice(0, 1)
    }
    return free.length > 0
      ? free
      : (this.#obstacle(kind, cells[0] ?? object) ?? 'outside the level')
  }

  /** Completes the values that depend on other objects, or says why the thing is of no use. */
  #link(
    { meaning, kind, isExported }: OfKind,
    object: MapObject,
    values: Record<string, FieldValue>,
    fields: ObjectFields,
  ): string | null {
    const { wires } = this.context
    for (const [key, name] of Object.entries(wires.values.get(object) ?? {})) {
      const field = kindOf(kind).fields[key]
      if (field && !values[key] && !fieldProblem(key, field, name)) values[key] = name
    }
    for (const property of wires.used.get(object) ?? []) fields.drop(property)
    if (wires.doubts.has(object)) fields.warn(wires.doubts.get(object)!)
    if ((meaning === 'key' || meaning === 'door') && !isExported) {
      const key = this.links.keyOf(object)
      if (!key) return NO_LOCK
      values.key = key.name
      fields.drop(key.property)
    } else if (meaning === 'portal') {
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

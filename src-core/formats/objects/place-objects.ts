import { lifted } from '../../level/rules'
import type { Level } from '../../level/level'
import { THING_KINDS } from '../../mechanics/kinds'
import { counted, listed, quote } from '../../wording'
import { projectOf } from '../project/apply'
import type { Source } from '../source'
import type { MapObject } from './classify'
import { narrowDoors } from './doorway'
import { Links } from './links'
import type { Dialect } from './map-object'
import { Placer } from './placer'
import { needsWide, widened } from './ranges'
import { Wires } from './wires'

/** Adds objects to a level, and reports those that it skips. Gives the layers that gave nothing. */
export function placeObjects(
  source: Source,
  level: Level,
  objects: readonly MapObject[],
  dialect: Dialect,
): string[] {
  const hasDuels = dialect === 'foreign' && objects.some(isArmedHero)
  level.rules = { ...level.rules, ...(hasDuels && { ranges: 'wide' }), ...projectOf(source)?.rules }
  const links = new Links(objects)
  const wires = new Wires(objects, dialect)
  const described = new Set(level.signals.map(({ name }) => name))
  level.signals = [...level.signals, ...wires.signals.filter(({ name }) => !described.has(name))]
  const mayWiden = dialect === 'foreign' && !projectOf(source)?.rules.ranges
  const rules = mayWiden ? lifted(level.rules) : level.rules
  const placer = new Placer(level, links, { dialect, rules, hasDuels, wires })
  const meant = objects.map((object) => byWhatItIsTiedTo(object, links, wires))
  const placeAll = (arePortals: boolean) => {
    meant.forEach((object, at) => {
      if ((object.kind === 'portals') === arePortals) placer.place(object, objects[at])
    })
    for (const kind of THING_KINDS) Object.assign(level, { [kind]: [...placer.things[kind]] })
  }
  // A portal's target depends on what stands there.
  placeAll(false)
  placeAll(true)
  if (mayWiden && needsWide(level)) Object.assign(level, widened(level))
  narrowDoors(level, placer.report.readings)
  placer.report.tell(source)
  source.objects = placer.report.readings
  source.mapObjects = placer.report.objects
  if (dialect === 'foreign') {
    warnOfKeylessDoors(source, level)
    warnOfUsualDamage(source, level)
  }
  return placer.report.droppedLayers
}

function isArmedHero({ kind, rule, properties, members }: MapObject): boolean {
  if (kind !== 'heroes') return false
  if (rule && ('attack' in rule.values || 'attack' in rule.from)) return true
  return [...properties, ...(members ?? [])].some(
    ([key, json]) => /(?:^|\.)attack$/i.test(key) && /^\d+$/.test(json),
  )
}

/**
 * A door that something is wired to is a gate. Stairs within the level are no way out of it, and a
 * door or portal to another map is one.
 */
function byWhatItIsTiedTo(object: MapObject, links: Links, wires: Wires): MapObject {
  const { kind, type, isGiven, isExported } = object
  if (isGiven || isExported) return object
  if (wires.isGate(object)) return { ...object, meaning: 'gate', kind: 'gates' }
  if (kind === 'exits' && /stair/i.test(type) && links.targetOf(object)) {
    return { ...object, meaning: 'portal', kind: 'portals' }
  }
  const isWayOut = (kind === 'doors' || kind === 'portals') && links.leadsAway(object)
  return isWayOut ? { ...object, meaning: 'exit', kind: 'exits' } : object
}

function warnOfKeylessDoors(source: Source, { doors, items, shops }: Level): void {
  const keys = new Set([...items, ...shops].map(({ key }) => key))
  const shut = doors.filter(({ key }) => !keys.has(key))
  if (shut.length === 0) return
  const names = listed([...new Set(shut.map(({ name }) => quote(name)))])
  source.warn(`no key in this level opens ${counted(shut.length, 'door')}: ${names}`, 'legend')
}

/** A verdict rests on these numbers, and the designer never gave them. */
function warnOfUsualDamage(source: Source, level: Level): void {
  for (const list of ['monsters', 'traps'] as const) {
    const guessed = source.objects!.filter((one) => one.list === list && !one.numbers.damage)
    if (guessed.length === 0) continue
    const { damage } = level[list][guessed[0].indexes[0]]
    const types = listed([...new Set(guessed.map(({ type }) => type))].map(quote))
    source.doubt(`no damage is given for ${types}, so it is ${damage}`)
  }
}

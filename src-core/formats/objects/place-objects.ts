import type { Level } from '../../level/level'
import { THING_KINDS } from '../../mechanics/kinds'
import { counted, listed, quote } from '../../wording'
import { projectOf } from '../project/apply'
import type { Source } from '../source'
import type { MapObject } from './classify'
import { Links } from './links'
import type { Dialect } from './map-object'
import { Placer } from './placer'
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
  const placer = new Placer(level, links, { dialect, rules: level.rules, hasDuels, wires })
  const meant = objects.map((object) => ({ ...object, ...byWhatItIsTiedTo(object, links, wires) }))
  const placeAll = (arePortals: boolean) => {
    meant.forEach((object, at) => {
      if ((object.kind === 'portals') === arePortals) placer.place(object, objects[at])
    })
    for (const kind of THING_KINDS) Object.assign(level, { [kind]: [...placer.things[kind]] })
  }
  // A portal's target depends on what stands there.
  placeAll(false)
  placeAll(true)
  placer.report.tell(source)
  source.objects = placer.report.readings
  source.mapObjects = placer.report.objects
  if (dialect === 'foreign') warnOfKeylessDoors(source, level)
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
function byWhatItIsTiedTo(object: MapObject, links: Links, wires: Wires): Partial<MapObject> {
  const { kind, type, isGiven, isExported } = object
  if (isGiven || isExported) return {}
  if (wires.isGate(object)) return { meaning: 'gate', kind: 'gates' }
  if (kind === 'exits' && /stair/i.test(type) && links.targetOf(object)) {
    return { meaning: 'portal', kind: 'portals' }
  }
  const isWayOut = (kind === 'doors' || kind === 'portals') && links.leadsAway(object)
  return isWayOut ? { meaning: 'exit', kind: 'exits' } : {}
}

function warnOfKeylessDoors(source: Source, { doors, items, shops }: Level): void {
  const keys = new Set([...items, ...shops].map(({ key }) => key))
  const shut = doors.filter(({ key }) => !keys.has(key))
  if (shut.length === 0) return
  const names = listed([...new Set(shut.map(({ name }) => quote(name)))])
  source.warn(`no key in this level opens ${counted(shut.length, 'door')}: ${names}`, 'legend')
}

// What ties objects to each other: where a portal leads, and which key a door takes.
import type { Position } from '../../maze/cell'
import { addTo } from '../../groups'
import { fitName } from '../source'
import type { MapObject } from './classify'
import { wordsOf } from './map-object'

const TARGET =
  /^(?:to|target|dest(?:ination)?|link(?:ed)?(?:_?to)?|leads_?to|partner|pair|other)(?:_?id)?$/i
const PAIR = /^(?:pair|partner|link(?:ed)?)(?:_?id)?$/i
const OTHER_MAP = /^(?:(?:to|target|dest(?:ination)?|next)_?(?:map|level|room|scene)|map)$/i
const KEY_NAME =
  /^(?:key(?:_?(?:id|name|type|color))?|(?:un)?lock(?:ed)?_?(?:with|by|id)|lock|requires|color)$/i
const NO_PART_OF_A_NAME = /^(?:key|keycard|door|gate|lock|locked|item|pickup)s?$/
const UNLOCKED = /^(?:(?:is_?)?locked=false|locked_?(?:with|by)=null)$/i
const ANY_KEY = 'key'

export class Links {
  readonly #byId = new Map<string, MapObject>()
  readonly #byName = new Map<string, MapObject>()
  readonly #unlinked = new Map<string, MapObject[]>()
  /** By a number that they share, such as `pair=1`. */
  readonly #pairs = new Map<string, MapObject[]>()
  readonly #keys = new Set<string>()

  constructor(objects: readonly MapObject[]) {
    for (const object of objects) {
      if (object.id) this.#byId.set(object.id, object)
      if (object.name) this.#byName.set(object.name, object)
      for (const [property, json] of object.meaning === 'portal' ? object.properties : []) {
        const isPair =
          PAIR.test(property) && /^\d+$/.test(json) && !object.references?.has(property)
        if (isPair) addTo(this.#pairs, `${property}=${json}`, object)
      }
    }
    for (const object of objects) {
      const isKey = object.meaning === 'key' || (object.kind === 'items' && object.rule?.values.key)
      if (isKey) this.#keys.add(this.keyOf(object)!.name)
      if (object.meaning === 'portal' && !this.targetOf(object))
        addTo(this.#unlinked, groupOf(object), object)
    }
  }

  /** Where one of its properties points, and which property that is. */
  targetOf(object: MapObject): { to: Position; property: string } | undefined {
    for (const [property, json] of object.properties) {
      const from = object.rule?.from.to
      if (from !== undefined && property !== from) continue
      const target =
        otherOfTwo(this.#pairs.get(`${property}=${json}`), object) ??
        this.#referredTo(json, from !== undefined || TARGET.test(property))
      if (target && target !== object) return { to: { x: target.x, y: target.y }, property }
      // A point of LDtk.
      const [, x, y] = /^\{ "cx": (\d+), "cy": (\d+) \}$/.exec(json)?.map(Number) ?? []
      if (x !== undefined) return { to: { x, y }, property }
    }
    return undefined
  }

  /** Whether it is the way into another map or level. */
  leadsAway(object: MapObject): boolean {
    if (this.targetOf(object)) return false
    return [...object.properties].some(
      ([property, json]) =>
        /\.(?:tm[xj]|json)"$/i.test(json) ||
        (OTHER_MAP.test(property) && json !== '""') ||
        (object.meaning === 'portal' && json.includes('"entityIid"')) ||
        // It names a place that this level does not have.
        (object.meaning === 'portal' &&
          !this.partnerOf(object) &&
          TARGET.test(property) &&
          /^"[^"]/.test(json)),
    )
  }

  /** Two portals of one name, and no more, lead to each other. */
  partnerOf(portal: MapObject): MapObject | undefined {
    return otherOfTwo(this.#unlinked.get(groupOf(portal)), portal)
  }

  /** The key that it is, or takes. Null for a door that says it is not locked. */
  keyOf(object: MapObject): { name: string; property?: string } | null {
    const isDoor = object.meaning === 'door'
    const { values, from } = object.rule ?? {}
    if (values?.key) return { name: values.key as string }
    for (const [property, json] of [...object.properties, ...(object.members ?? [])]) {
      if (isDoor && !object.isGiven && UNLOCKED.test(`${property}=${json}`)) return null
      const holdsKey = from?.key ? property === from.key : KEY_NAME.test(property)
      if (!holdsKey || /^(?:null|true|false|"")$/.test(json)) continue
      const name = /^[[{]/.test(json) ? undefined : keyName(String(JSON.parse(json)))
      // A number that a key has is not the id of another.
      const isOfAKey = this.#keys.has(json) && !object.references?.has(property)
      const key = isDoor && !isOfAKey ? this.#referredTo(json, true) : undefined
      if (key?.meaning === 'key') return { ...this.keyOf(key)!, property }
      if (name) return { name, property }
    }
    const names = [object.type, object.name].map(keyName)
    if (!isDoor) return { name: names.find((name) => name !== ANY_KEY) ?? ANY_KEY }
    // A RedDoor takes a RedKey, and a WoodenDoor whatever key there is.
    const [only = ANY_KEY] = this.#keys.size === 1 ? this.#keys : []
    return { name: names.find((name) => name !== ANY_KEY && this.#keys.has(name)) ?? only }
  }

  #referredTo(json: string, mayBeBare: boolean): MapObject | undefined {
    const [, iid] = /"entityIid": "([^"]*)"/.exec(json) ?? []
    if (iid) return this.#byId.get(iid)
    if (!mayBeBare) return undefined
    return (
      this.#byId.get(json) ??
      (json.startsWith('"') ? this.#byName.get(JSON.parse(json)) : undefined)
    )
  }
}

const otherOfTwo = (group: readonly MapObject[] | undefined, one: MapObject) =>
  group?.length === 2 && group.includes(one) ? group.find((other) => other !== one) : undefined

const groupOf = ({ type, name }: MapObject): string => `${type}\n${name}`

/** "RedKey", "red_door" and "Red" are all "red". */
function keyName(label: string): string {
  if (/[^ -~]|^#/.test(label)) return fitName(label)
  const words = wordsOf(label).filter((word) => !NO_PART_OF_A_NAME.test(word))
  return fitName(words.join(' ')) || ANY_KEY
}

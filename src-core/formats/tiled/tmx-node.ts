import type { InputError } from '../../input-error'
import { MOST_ENTRIES } from '../guards'
import { jsonString } from '../../text/escape'
import { quote } from '../../wording'
import { shifted, type TextEdit } from '../objects/map-object'
import type { XmlElement } from '../xml/xml-element'
import type { Form, LayerKind, PropertyNode, TileData, TiledNode } from './tiled-node'

const LAYER_KINDS: Record<string, LayerKind> = {
  layer: 'tiles',
  objectgroup: 'objects',
  group: 'group',
  imagelayer: 'image',
}
const ELEMENTS = {
  layers: Object.keys(LAYER_KINDS),
  objects: ['object'],
  tilesets: ['tileset'],
  tiles: ['tile'],
}

export class TmxNode implements TiledNode {
  /** @param data For a chunk, the element that says how it is encoded. */
  constructor(
    private readonly element: XmlElement,
    private readonly data?: XmlElement,
  ) {}

  text(key: string): string | undefined {
    return this.element.attribute(key)
  }

  number(key: string): number | undefined {
    const text = this.text(key)
    if (text === undefined) return undefined
    if (text.trim() && Number.isFinite(Number(text))) return Number(text)
    throw this.error(`the ${this.element.name}'s ${key} is ${quote(text)}; it must be a number`)
  }

  *list(kind: Parameters<TiledNode['list']>[0]): Iterable<TiledNode> {
    const data = kind === 'chunks' ? this.element.child('data') : undefined
    const children =
      kind === 'chunks'
        ? data?.children('chunk')
        : kind === 'animation'
          ? this.element.child(kind)?.children('frame')
          : this.element.children(...ELEMENTS[kind])
    for (const child of children ?? []) yield new TmxNode(child, data)
  }

  layerKind(): LayerKind {
    return LAYER_KINDS[this.element.name]
  }

  tileData(): TileData {
    const data = this.data ?? this.element.child('data')
    if (!data) throw this.error('the layer has no data')
    const encoding = data.attribute('encoding') || 'xml'
    const holder = this.data ? this.element : data
    if (encoding === 'xml') return { encoding, text: holder.source }
    if (encoding === 'csv' || encoding === 'base64') {
      return { encoding, compression: data.attribute('compression'), text: holder.text }
    }
    throw data.error(`the encoding is ${quote(encoding)}; it must be csv or base64`)
  }

  child(key: string): TiledNode | undefined {
    const child = this.element.child(key)
    return child && new TmxNode(child)
  }

  form(): Form | undefined {
    const [shape] = this.element.children('ellipse', 'polygon', 'polyline')
    if (!shape) return undefined
    const pairs = shape.attribute('points')?.trim().split(/\s+/, MOST_ENTRIES).filter(Boolean)
    const points = pairs?.map((pair) => {
      const [x, y] = pair.split(',').map(Number)
      if (Number.isFinite(x + y)) return { x, y }
      throw shape.error(`the point ${quote(pair)} must be two numbers, as in 16,32`)
    })
    return { form: shape.name as Form['form'], points }
  }

  propertyNodes(): PropertyNode[] {
    return readProperties(this.element)
  }

  shift(key: string, by: number): TextEdit {
    return this.element.withAttribute(key, shifted(this.text(key) ?? '0', by))
  }

  get start(): number {
    return this.element.start
  }

  error(problem: string): InputError {
    return this.element.error(problem)
  }
}

function readProperties(owner: XmlElement): PropertyNode[] {
  return (owner.child('properties')?.children('property') ?? []).map((property) => {
    const members = readProperties(property)
    return {
      name: property.attribute('name') ?? '',
      json: valueOf(property, members),
      isReference: property.attribute('type') === 'object',
      className: property.attribute('propertytype'),
      members,
      set: (value) => property.withAttribute('value', String(value)),
    }
  })
}

function valueOf(property: XmlElement, members = readProperties(property)): string {
  const type = property.attribute('type')
  if (type === 'class') {
    const entries = members.map(({ name, json }) => `${jsonString(name)}: ${json}`)
    return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
  }
  if (type === 'list') {
    const items = property.children('item').map((item) => valueOf(item))
    return `[${items.join(', ')}]`
  }
  // Text of several lines is the element's content.
  const value = property.attribute('value') ?? property.text
  if (type === 'bool') return String(value === 'true' || value === '1')
  const isNumeric = type === 'int' || type === 'float' || type === 'object'
  if (isNumeric && /^-?[1-9]\d*$/.test(value)) return value
  return isNumeric && Number.isFinite(Number(value)) ? String(Number(value)) : jsonString(value)
}

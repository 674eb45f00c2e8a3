import type { InputError } from '../../input-error'
import { tidyJson } from '../json/json-syntax'
import type { JsonValue } from '../json/json-value'
import { anyNumber, anyText } from '../json/scalars'
import { jsonString } from '../../text/escape'
import { shifted, type TextEdit } from '../objects/map-object'
import type { Form, LayerKind, PropertyNode, TileData, TiledNode } from './tiled-node'

const LAYER_KINDS = new Map<unknown, LayerKind>([
  ['tilelayer', 'tiles'],
  ['objectgroup', 'objects'],
  ['group', 'group'],
])

export class TmjNode implements TiledNode {
  /** @param parent For a chunk, the layer, which says how it is compressed. */
  constructor(
    private readonly json: JsonValue,
    private readonly parent?: TiledNode,
  ) {}

  text(key: string): string | undefined {
    const value = this.json.get(key)
    // TMX spells true as 1.
    return typeof value?.scalar === 'boolean' ? String(Number(value.scalar)) : value?.as(anyText)
  }

  number(key: string): number | undefined {
    return this.json.get(key)?.as(anyNumber)
  }

  *list(kind: Parameters<TiledNode['list']>[0]): Iterable<TiledNode> {
    // Before Tiled 1.2 a tileset's tiles were an object, which had no classes to read.
    if (kind === 'tiles' && this.json.get(kind)?.isObject) return
    for (const item of this.json.itemsOf(kind))
      yield new TmjNode(item, kind === 'chunks' ? this : undefined)
  }

  layerKind(): LayerKind {
    return LAYER_KINDS.get(this.text('type')) ?? 'image'
  }

  tileData(): TileData {
    if (this.json.get('chunks')) return { encoding: 'csv', text: '' }
    const data = this.json.require('data')
    if (data.isList) return { encoding: 'csv', text: data.source.slice(1, -1) }
    const compression = (this.parent ?? this).text('compression')
    return { encoding: 'base64', compression, text: data.as(anyText) }
  }

  child(key: string): TiledNode | undefined {
    const child = this.json.get(key)
    return child && new TmjNode(child)
  }

  form(): Form | undefined {
    if (this.json.get('ellipse')?.scalar === true) return { form: 'ellipse' }
    const form = (['polygon', 'polyline'] as const).find((key) => this.json.get(key))
    const point = { x: anyNumber, y: anyNumber }
    return (
      form && { form, points: Array.from(this.json.itemsOf(form), (item) => item.fields(point)) }
    )
  }

  propertyNodes(): PropertyNode[] {
    const properties = this.json.get('properties')
    // Before Tiled 1.2 they were an object, not a list.
    if (properties?.isObject) return membersOf(properties)
    return Array.from(properties?.items() ?? [], propertyNode)
  }

  shift(key: string, by: number): TextEdit {
    const value = this.json.entries.get(key)
    if (value) return value.replacedBy(shifted(String(this.number(key) ?? 0), by))
    const start = this.start + 1
    return { start, end: start, text: `"${key}":${by},` }
  }

  get start(): number {
    return this.json.start
  }

  error(problem: string): InputError {
    return this.json.error(problem)
  }
}

/** A property of a map, or a member of a class in a Tiled project, which spells its keys alike. */
export function propertyNode(item: JsonValue): PropertyNode {
  const className = (item.get('propertytype') ?? item.get('propertyType'))?.as(anyText)
  const isReference = item.get('type')?.scalar === 'object'
  return {
    ...valueNode(item.require('name').as(anyText), item.require('value')),
    className,
    isReference,
  }
}

const membersOf = ({ entries }: JsonValue) => [...entries].map((entry) => valueNode(...entry))

function valueNode(name: string, value: JsonValue): PropertyNode {
  return {
    name,
    json: respell(value),
    isReference: false,
    members: value.isObject ? membersOf(value) : [],
    set: (number) => value.withNumber(number),
  }
}

/** Tiled has its own way to spell strings and fractions, which should not show in a level. */
function respell({ scalar, source }: JsonValue): string {
  if (typeof scalar === 'string') return jsonString(scalar)
  return Number.isFinite(scalar) && /[.e]/i.test(source) ? String(scalar) : tidyJson(source)
}

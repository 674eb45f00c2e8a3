import type { Position } from '../../maze/cell'
import { fileStem } from '../file-name'
import type { Holder, Labeled } from '../objects/map-object'
import type { Source } from '../source'
import { readClasses, type Classes } from './classes'
import type { Shape } from './geometry'
import type { Layer } from './layers'
import { classOf, isHidden, kindsIn, numberOf, type LinkedParts } from './linked-parts'
import type { PropertyNode, TiledNode } from './tiled-node'
import { fromTiledProperties } from './tiled-properties'

export interface TiledObject extends Labeled {
  node: TiledNode
  shape: Shape
  /** That of its layer. */
  offset: Position
}

/** With classes that hold each other, there would be no end to them. */
const MOST_MEMBERS = 1000

/** An object has what it says itself, then what its template, its tile and its class say. */
export function* readObjects(
  source: Source,
  parts: LinkedParts,
  layers: readonly Layer[],
): Generator<TiledObject> {
  const classes = readClasses(source)
  for (const layer of layers) {
    for (const object of layer.node.list('objects')) {
      const template = parts.templateOf(object)
      const number = (key: string) => numberOf(object, template, key)
      const gid = object.number('gid')
      const tile = gid ? parts.tile(gid) : template?.tile
      const name = object.text('name') || template?.object.text('name') || ''
      const className = classOf(object) || classOf(template?.object) || tile?.className || ''
      const merged = mergeProperties(classes, [
        ['class', classes.get(className) ?? []],
        ['tile', tile?.properties ?? []],
        ['template', template?.object.propertyNodes() ?? []],
        ['object', object.propertyNodes()],
      ])
      const kinds = kindsIn(merged.properties)
      const drawn = object.form() ?? template?.object.form()
      yield {
        name,
        labels: [className, name, ...kinds, fileStem(object.text('template') ?? ''), layer.name],
        layer: layer.path,
        isHidden: layer.isHidden || isHidden(object, template),
        id: object.number('id')?.toString(),
        line: source.lineAt(object.start),
        ...merged,
        node: object,
        offset: layer.offset,
        shape: {
          x: number('x'),
          y: number('y'),
          width: number('width'),
          height: number('height'),
          rotation: number('rotation'),
          form: drawn?.form ?? (number('gid') ? 'tile' : 'rectangle'),
          points: drawn?.points,
          alignment: tile?.alignment,
        },
      }
    }
  }
}

type From = Holder['from']

/** The later of the lists overrule the earlier, member by member. */
function mergeProperties(
  classes: Classes,
  lists: readonly (readonly [From, readonly PropertyNode[]])[],
): Pick<Labeled, 'properties' | 'members' | 'references' | 'holderOf'> {
  const held = new Map<string, { from: From; node: PropertyNode }>()
  const properties = new Map<string, string>()
  const members = new Map<string, string>()
  let count = 0
  const addMembers = (path: string, owner: PropertyNode, from: From, isDefault: boolean) => {
    const defaults = classes.get(owner.className ?? '') ?? []
    for (const [nodes, areDefaults] of [
      [defaults, true] as const,
      [owner.members, false] as const,
    ]) {
      for (const node of nodes) {
        const key = `${path}.${node.name}`
        if (++count > MOST_MEMBERS) return
        if (areDefaults && held.has(key)) continue
        const isOfClass = isDefault || areDefaults
        held.set(key, { from: isOfClass ? 'class' : from, node })
        members.set(key, node.json)
        addMembers(key, node, from, isOfClass)
      }
    }
  }
  for (const [from, nodes] of lists) {
    for (const node of nodes) {
      held.set(node.name, { from, node })
      properties.set(node.name, node.json)
      addMembers(node.name, node, from, false)
    }
  }
  const references = [...held].filter(([, { node }]) => node.isReference && node.json !== '0')
  return {
    properties: fromTiledProperties(properties),
    members: members.size > 0 ? members : undefined,
    references:
      references.length > 0
        ? new Map(references.map(([key, { node }]) => [key, [node.json]]))
        : undefined,
    holderOf(property) {
      const { from, node } = held.get(property) ?? { from: 'class' }
      return from === 'object' ? { from, set: (value) => [node!.set(value)] } : { from }
    },
  }
}

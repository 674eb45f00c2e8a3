import type { Position } from '../../maze/cell'
import type { LayerKind, TiledNode } from './tiled-node'

export const FLOOR_LAYER = 'Floor'

export interface Layer {
  node: TiledNode
  kind: LayerKind
  name: string
  path: string
  /** In pixels of the screen, with that of its groups. */
  offset: Position
  isHidden: boolean
  group?: Layer
}

export function* layersIn(parent: TiledNode, group?: Layer): Generator<Layer> {
  for (const node of parent.list('layers')) {
    const name = node.text('name') ?? ''
    const layer = {
      node,
      kind: node.layerKind(),
      name,
      path: group ? `${group.path}/${name}` : name,
      offset: {
        x: (group?.offset.x ?? 0) + (node.number('offsetx') ?? 0),
        y: (group?.offset.y ?? 0) + (node.number('offsety') ?? 0),
      },
      isHidden: group?.isHidden || node.text('visible') === '0',
      group,
    }
    if (layer.kind === 'group') yield* layersIn(node, layer)
    else yield layer
  }
}

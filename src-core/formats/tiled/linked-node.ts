import { headed, inFile } from '../guards'
import type { TiledNode } from './tiled-node'

/** A node of a linked file. It is read bit by bit while the map is, so its errors name that file. */
export function linkedNode(node: TiledNode, file: string): TiledNode {
  const named = <T>(work: () => T) => inFile(file, work)
  return {
    start: node.start,
    text: (key) => named(() => node.text(key)),
    number: (key) => named(() => node.number(key)),
    list: (kind) => named(() => Array.from(node.list(kind), (item) => linkedNode(item, file))),
    layerKind: () => named(() => node.layerKind()),
    tileData: () => named(() => node.tileData()),
    child(key) {
      const child = named(() => node.child(key))
      return child && linkedNode(child, file)
    },
    form: () => named(() => node.form()),
    propertyNodes: () => named(() => node.propertyNodes()),
    shift: (key, by) => named(() => node.shift(key, by)),
    error: (problem) => headed(file, node.error(problem)),
  }
}

// The classes of a Tiled project. A map holds only the values that differ from their defaults.
import { InputError } from '../../input-error'
import { inFile } from '../guards'
import { anyText } from '../json/scalars'
import { Source } from '../source'
import type { PropertyNode } from './tiled-node'
import { propertyNode } from './tmj-node'

/** The members of each class, by its name. */
export type Classes = ReadonlyMap<string, readonly PropertyNode[]>

export function readClasses(source: Source): Classes {
  const { tiledProject } = source.options
  if (!tiledProject) return new Map()
  try {
    return inFile(tiledProject.fileName, () => {
      const types = [...new Source(tiledProject.content).json.itemsOf('propertyTypes')]
      return new Map(
        types.map((type) => [
          type.require('name').as(anyText),
          Array.from(type.itemsOf('members'), propertyNode),
        ]),
      )
    })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    source.doubt(`${error.message}; the map was read without its classes`)
    return new Map()
  }
}

import { FIXTURE } from '../../mechanics/kind'
import { fieldsOf, KINDS, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { AnyThing, Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { capitalize } from '../../wording'
import type { Tileset } from '../image/tileset'
import { writtenValues } from '../level-file/write'
import { setApart } from '../objects/object-fields'
import { propertyNames } from '../objects/thing-values'
import { printable } from '../xml/escape'
import { isPlainText, toTiledProperties, type TiledProperty } from './tiled-properties'

const LOWEST: readonly ThingKind[] = ['exits', 'traps', 'portals', 'doors']
const HIGHEST: readonly ThingKind[] = ['items', 'monsters', 'heroes']
const BETWEEN = THING_KINDS.filter((kind) => ![...LOWEST, ...HIGHEST].includes(kind))
const isFixture = (kind: ThingKind) => KINDS[kind].slot === FIXTURE

/** From the bottom up. */
const OBJECT_LAYERS = [
  'gold' as const,
  ...LOWEST,
  ...BETWEEN.filter(isFixture),
  ...BETWEEN.filter((kind) => !isFixture(kind)),
  ...HIGHEST,
]

interface Figure extends Position {
  name: string
  type: string
  tile: number
  properties: TiledProperty[]
}

export function figuresByLayer(level: Level, tileset: Tileset, goldCells: readonly number[]) {
  const pile = (cell: number): Figure => {
    const amount = level.terrain.gold[cell]
    const properties = toTiledProperties({ amount }, new Map())
    return {
      ...level.maze.positionOf(cell),
      name: '',
      type: 'gold',
      tile: tileset.gold(amount),
      properties,
    }
  }
  return OBJECT_LAYERS.filter(
    (kind) => kind === 'gold' || KINDS[kind].since === 1 || level[kind].length > 0,
  ).map((kind): [string, Figure[]] => [
    capitalize(kind),
    kind === 'gold'
      ? goldCells.map(pile)
      : level.things(kind).map((thing) => figureOf(thing, tileset)),
  ])
}

function figureOf(thing: AnyThing, tileset: Tileset): Figure {
  const { kind, x, y } = thing
  const { name, ...values } = writtenValues(thing)
  // A name that Tiled would change, or that is empty, goes in a property too.
  const own: Record<string, unknown> =
    typeof name === 'string' && !isPlainText(name) ? { name } : {}
  for (const [key, field] of fieldsOf(kind)) {
    const value = values[key]
    if (value === undefined) continue
    const parts =
      field.type === 'position' ? [(value as Position).x, (value as Position).y] : [value]
    propertyNames(key, field).forEach((property, at) => (own[property] = parts[at]))
  }
  const taken = fieldsOf(kind).flatMap(([key, field]) => propertyNames(key, field))
  return {
    x,
    y,
    name: printable(String(name ?? '')),
    type: KINDS[kind].one,
    tile: tileset.thing(kind, thing),
    properties: toTiledProperties(own, setApart(thing.properties, taken)),
  }
}

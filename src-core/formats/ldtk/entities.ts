import type { Position } from '../../maze/cell'
import type { JsonValue } from '../json/json-value'
import { anyNumber, anyText, orElse, wholeNumberIn } from '../json/scalars'
import { cornersOf, shifted, wordsOf, type Labeled, type Placement } from '../objects/map-object'
import type { Source } from '../source'
import { take } from '../text/lines'
import { contentsEntryOf, definitionsOf, readFields, type Field } from './fields'

export interface Layer {
  name: string
  path: string
  type: string
  json: JsonValue
}

export interface Entity extends Labeled {
  json: JsonValue
  grid: Grid
  /** Its entry in the project's table of contents, which repeats its place and some fields. */
  listing(): JsonValue | undefined
}

/** The project, and the file with the level's layers, which may be another. */
export interface LevelFiles {
  project: Source
  own: Source
  link?: string
}

const GRID = {
  __gridSize: wholeNumberIn({ min: 1, max: 2 ** 16 }),
  __pxTotalOffsetX: orElse(anyNumber, 0),
  __pxTotalOffsetY: orElse(anyNumber, 0),
}
const KIND = /^(?:kind|type|class|category)$/
const VAGUE = /^(?:entity|object|marker|thing|item|pickup|spawn(?:er)?|actor|prop)s?$/i

/** Each layer has a grid of its own. */
export function gridOf({ json }: Layer) {
  const { __gridSize: size, __pxTotalOffsetX: x, __pxTotalOffsetY: y } = json.fields(GRID)
  return { size, x, y }
}

type Grid = ReturnType<typeof gridOf>

export function pairAt(owner: JsonValue, key: string): number[] {
  const pair = take(owner.require(key).items(), 2).map((item) => item.as(anyNumber))
  if (pair.length < 2) throw owner.require(key).mustBe('two numbers')
  return pair
}

export function* readEntities(
  { project, own, link: file }: LevelFiles,
  layers: readonly Layer[],
): Generator<Entity> {
  for (const layer of layers) {
    const grid = gridOf(layer)
    const isHidden = layer.json.get('visible')?.scalar === false
    for (const json of layer.json.itemsOf('entityInstances')) {
      const identifier = json.require('__identifier').as(anyText)
      const id = json.get('iid')?.as(anyText)
      const tags = Array.from(json.itemsOf('__tags'), (tag) => tag.as(anyText))
      const fields = readFields(json, definitionsOf(project, identifier))
      const kinds = kindsInFields(fields, identifier)
      const listing = () => contentsEntryOf(project, id)
      const references = [...fields]
        .map(
          ([name, { json }]) =>
            [name, Array.from(json.matchAll(/"entityIid": "([^"]*)"/g), ([, iid]) => iid)] as const,
        )
        .filter(([, ids]) => ids.length > 0)
      yield {
        name: kinds[0] ?? identifier,
        labels: [identifier, ...kinds, ...tags],
        ...{ layer: layer.name, isHidden, id, file, line: own.lineAt(json.start) },
        properties: new Map([...fields].map(([name, { json }]) => [name, json])),
        references: new Map(references),
        holderOf(name) {
          const { set, range } = fields.get(name) ?? {}
          if (!set) return { from: 'field' }
          const edits = (value: number) => [
            ...set(value).map((edit) => ({ ...edit, file })),
            ...[listing()?.get('fields')?.get(name) ?? []]
              .flat()
              .map((copy) => copy.withNumber(value)),
          ]
          return { from: 'object', range, set: edits }
        },
        ...{ json, grid, listing },
      }
    }
  }
}

/** The values that say what an entity is. A `drop_type` says what it drops, and an `enemy_type` what an Enemy is. */
function kindsInFields(fields: ReadonlyMap<string, Field>, identifier: string): string[] {
  const stems = (label: string) => wordsOf(label).map((word) => word.replace(/s$/, ''))
  const own = stems(identifier)
  const isVague = VAGUE.test(identifier)
  const [kinds, others]: string[][] = [[], []]
  for (const [name, { json, isEnum }] of fields) {
    if (!json.startsWith('"')) continue
    const isKind = wordsOf(name).every(
      (word) => KIND.test(word) || own.includes(word.replace(/s$/, '')),
    )
    if (isKind && (isEnum || isVague)) kinds.push(JSON.parse(json))
    else if (isVague && (isEnum || wordsOf(name).some((word) => KIND.test(word))))
      others.push(JSON.parse(json))
  }
  return [...kinds, ...others]
}

/** On the grid of the walls. */
export function placeEntity(entity: Entity, walls: Grid): Placement {
  const { json, grid } = entity
  const inCells = (x: number, y: number) => ({
    x: (x + grid.x - walls.x) / walls.size,
    y: (y + grid.y - walls.y) / walls.size,
  })
  const [column, row] = pairAt(json, '__grid')
  const { x, y } = inCells((column + 0.5) * grid.size, (row + 0.5) * grid.size)
  const move = (by: Position) => moveEntity(entity, [by.x * walls.size, by.y * walls.size])
  const cell = { x: Math.floor(x), y: Math.floor(y), ...(walls.size % grid.size === 0 && { move }) }
  if (!json.get('px') || !json.get('__pivot')) return cell
  const [[left, top], pivot] = [pairAt(json, 'px'), pairAt(json, '__pivot')]
  const { width, height } = json.fields({
    width: orElse(anyNumber, 0),
    height: orElse(anyNumber, 0),
  })
  const corners = cornersOf(left - pivot[0] * width, top - pivot[1] * height, width, height)
  return { ...cell, outline: corners.map((corner) => inCells(corner.x, corner.y)) }
}

/** LDtk derives its cell and its place in the world from `px`, and games read those. */
function moveEntity({ json, grid, file, listing }: Entity, pixels: readonly number[]) {
  const shift = (value: JsonValue | undefined, by: number) =>
    value && by ? [value.replacedBy(shifted(value.source, by))] : []
  return ['X', 'Y'].flatMap((axis, at) => [
    ...[
      ...shift([...json.itemsOf('px')][at], pixels[at]),
      ...shift([...json.itemsOf('__grid')][at], pixels[at] / grid.size),
      ...shift(json.get(`__world${axis}`), pixels[at]),
    ].map((edit) => ({ ...edit, file })),
    ...shift(listing()?.get(`world${axis}`), pixels[at]),
  ])
}

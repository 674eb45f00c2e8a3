import { InputError } from '../../input-error'
import type { Level } from '../../level/level'
import { listed, quote } from '../../wording'
import { chooseLayer, chooseLevel, NO_LAYER } from '../choose'
import type { Format } from '../format'
import { invertAroundThings } from '../invert'
import type { JsonValue } from '../json/json-value'
import { anyText } from '../json/scalars'
import { givenLegend, settleLegend } from '../legend/legend'
import { levelFromSymbols } from '../legend/place-symbols'
import { LinkedFiles } from '../linked-file'
import { classify } from '../objects/classify'
import { raiseWalls } from '../objects/cover'
import { ObjectFields } from '../objects/object-fields'
import { placeObjects } from '../objects/place-objects'
import { warnOfDroppedLayers } from '../objects/report'
import { fitName, type Source } from '../source'
import { gridOf, placeEntity, readEntities, type Layer, type LevelFiles } from './entities'
import { readFields } from './fields'
import { guessValues, readValues, reportValues } from './values'

const LAYER = { __identifier: anyText, __type: anyText }

export const ldtkFormat: Format = {
  id: 'ldtk',
  label: 'LDtk project',
  extensions: ['ldtk', 'ldtkl'],
  reader: {
    recognizes: (source) =>
      source.isJsonObject &&
      ['jsonVersion', '__header__', 'layerInstances', 'defs'].some((key) =>
        source.json.entries.has(key),
      ),
    read: (source) => withLevelEntry(source, readEntry),
    inverts: true,
  },
}

/** Hands `read` the chosen level, from whichever file has its layers. */
export function withLevelEntry<T>(
  source: Source,
  read: (files: LevelFiles, entry: JsonValue) => T,
): T {
  const entry = chooseEntry(source)
  const link = entry.get('layerInstances') ? undefined : entry.get('externalRelPath')
  if (!link) return read({ project: source, own: source }, entry)
  const path = link.as(anyText)
  return new LinkedFiles(source).read('level', path, (own) =>
    read({ project: source, own, link: path.replaceAll('\\', '/') }, own.json),
  )
}

/** One of the levels of all worlds. A level's own file is its only entry. */
function chooseEntry(source: Source): JsonValue {
  const project = source.json
  if (project.entries.has('layerInstances')) return project
  const { entries, names } = source.once(listEntries)
  const index = chooseLevel(source, names)
  if (names.length > 1 && source.options.level === undefined) {
    const others = listed(names.slice(1).map(quote))
    source.warn(`this is ${quote(names[0])}; the project also has ${others}`, 'level')
  }
  return entries[index]
}

function listEntries({ json: project }: Source) {
  const entries = [project, ...project.itemsOf('worlds')].flatMap((world) => [
    ...world.itemsOf('levels'),
  ])
  if (entries.length === 0) throw new InputError('the LDtk project has no levels')
  return { entries, names: entries.map((entry) => entry.require('identifier').as(anyText)) }
}

function readEntry(files: LevelFiles, entry: JsonValue): Level {
  const source = files.project
  const layers = Array.from(entry.require('layerInstances').items(), (json): Layer => {
    const { __identifier: name, __type: type } = json.fields(LAYER)
    return { name, path: name, type, json }
  })
  const ofType = (wanted: string) => layers.filter(({ type }) => type === wanted)
  const entities = classify(source, readEntities(files, ofType('Entities')), 'foreign')
  const hasWallEntities = entities.some(({ meaning }) => meaning === 'wall')
  const hasValues = ofType('IntGrid').length > 0
  const candidates = ofType(hasValues ? 'IntGrid' : 'Tiles')
  if (candidates.length === 0 && !hasWallEntities) {
    throw entry.error('the level has no IntGrid layer, tile layer or entities to take walls from')
  }
  const chosen = chooseLayer(source, candidates, hasWallEntities && !hasValues ? [NO_LAYER] : [])
  const wallLayer = chosen === NO_LAYER ? ofType('Entities')[0] : (chosen as Layer)
  const wallGrid = gridOf(wallLayer)
  source.grid = { origin: { x: 0, y: 0 }, offset: wallGrid, size: wallGrid.size }
  const objects = entities.map((entity) => ({ ...entity, ...placeEntity(entity, wallGrid) }))

  const grid = readValues(wallLayer, source.json.get('defs'))
  const given = givenLegend(source, grid)
  const standing = objects.filter(
    ({ kind }) => kind === 'heroes' || kind === 'monsters' || kind === 'exits',
  )
  const legend = settleLegend(source, grid, guessValues(grid, standing), given)
  reportValues(source, grid, legend, given)
  const properties = new Map([...readFields(entry)].map(([name, { json }]) => [name, json]))
  const level = levelFromSymbols(source, grid, legend, {
    name: fitName(entry.get('identifier')?.as(anyText) ?? source.levelName),
    properties: new ObjectFields({ properties }, (problem) => source.warn(problem)).rest('level'),
  })
  raiseWalls(level.maze, objects)
  if (source.options.invert) invertAroundThings(level)
  const unused = new Set(placeObjects(source, level, objects, 'foreign'))
  const dropped = layers.filter((layer) =>
    layer.type === 'Entities' ? unused.has(layer.name) : layer !== wallLayer,
  )
  warnOfDroppedLayers(
    source,
    dropped.map(({ name }) => name),
  )
  return level
}

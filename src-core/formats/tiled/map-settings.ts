// A level's settings, as the properties of a map.
import * as z from 'zod/mini'
import { InputError } from '../../input-error'
import type { Level, LevelOptions } from '../../level/level'
import { allRules } from '../../level/rules'
import type { Version } from '../../mechanics/fields'
import type { Size } from '../../maze/region'
import { JsonValue } from '../json/json-value'
import { anyText } from '../json/scalars'
import { FORMAT_NAME, HEADER, LATEST_VERSION, SCHEMAS } from '../level-file/schema'
import { readSections, SECTION_KEYS, usedSections, type Sections } from '../level-file/sections'
import { isOwnKey, versionFor } from '../level-file/version'
import type { Dialect } from '../objects/map-object'
import { ObjectFields, setApart } from '../objects/object-fields'
import { fitName, type Source } from '../source'
import { valuesIn, type TiledNode } from './tiled-node'
import { fromTiledProperties, toTiledProperties, type TiledProperty } from './tiled-properties'

const OWN_NAMES = ['format', 'version', 'name', 'rules', 'gold', ...SECTION_KEYS]

export function mapProperties(level: Level, packedGold?: string): TiledProperty[] {
  const own = {
    format: FORMAT_NAME,
    // Exports without one have only walls, gold, monsters, heroes and exits.
    version: Math.max(2, versionFor(level)),
    name: level.name,
    rules: allRules(level.rules),
    ...Object.fromEntries(usedSections(level).map((key) => [key, level[key]])),
    ...(packedGold && { gold: packedGold }),
  }
  return toTiledProperties(own, setApart(level.properties, OWN_NAMES))
}

export class MapSettings {
  readonly dialect: Dialect
  readonly packedGold?: string
  readonly #fields: ObjectFields

  constructor(
    private readonly source: Source,
    map: TiledNode,
  ) {
    const properties = fromTiledProperties(valuesIn(map.propertyNodes()))
    const isOurs = properties.get('format') === JSON.stringify(FORMAT_NAME)
    const version = Number(properties.get('version'))
    if (isOurs && version > LATEST_VERSION) {
      throw map.error('the map was exported by a later release; update Mazewright to open it')
    }
    this.dialect = !isOurs
      ? 'foreign'
      : Number.isInteger(version) && version > 1
        ? (version as Dialect)
        : 1
    this.#fields = new ObjectFields({ properties }, (problem) => source.warn(problem), this.dialect)
    this.#fields.take('format', HEADER.format)
    if (Number(this.dialect) > 1) this.#fields.drop('version')
    if (isOurs) this.packedGold = this.#fields.take('gold', anyText)
  }

  read(size: Size): LevelOptions {
    const fields = this.#fields
    return {
      name: fitName(fields.take('name', anyText) ?? this.source.levelName),
      rules: fields.take('rules', z.object(SCHEMAS[2].rules)),
      ...(Number(this.dialect) > 1 && this.#sections(size)),
      properties: fields.rest('level'),
    }
  }

  /** The map may have been changed in Tiled so that one no longer fits, and it must still open. */
  #sections({ width, height }: Size): Partial<Sections> {
    const sections: Partial<Sections> = {}
    const warn = (message: string) => this.source.warn(message)
    for (const key of SECTION_KEYS) {
      const json = isOwnKey('level', key, this.dialect as Version) && this.#fields.drop(key)
      if (!json) continue
      try {
        const context = { width, height, warn, ...sections }
        Object.assign(sections, readSections(JsonValue.parse(`{"${key}": ${json}}`), context))
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        warn(`skipped the map property "${key}": ${error.message.replace(/^line \d+: /, '')}`)
      }
    }
    return sections
  }
}

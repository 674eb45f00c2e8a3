import { hasRowElements } from '../text-maze/plain-rows'
import { InputError } from '../../input-error'
import { ByteWriter } from '../byte-writer'
import type { Format } from '../format'
import { quote } from '../../wording'
import { attributes } from '../xml/escape'
import { exportMap, type ExportedMap } from './export-map'
import { readMap } from './read-map'
import type { TiledProperty } from './tiled-properties'
import { TmxNode } from './tmx-node'

export const tmxFormat: Format = {
  id: 'tmx',
  label: 'Tiled map (TMX)',
  extensions: ['tmx'],
  reader: {
    recognizes: ({ text }) => /^\s*<(?:[?!]|[a-zA-Z]{3,}[\s>])/.test(text) && !hasRowElements(text),
    read(source) {
      const root = source.xml
      if (root.name === 'map') return readMap(source, new TmxNode(root))
      throw new InputError(`the file is XML, but its root is ${quote(root.name)}, not a Tiled map`)
    },
    inverts: true,
  },
  write: (level, target) => writeTmx(exportMap(level, target)),
}

function writeTmx({ keys, properties, tileset, tileLayers, objectLayers }: ExportedMap) {
  const out = new ByteWriter().line('<?xml version="1.0" encoding="UTF-8"?>')
  out.line(`<map${attributes({ ...keys, infinite: 0 })}>`)
  writeProperties(out, properties, ' ')

  out.line(` <tileset${attributes(tileset.keys)}>`).line(`  <image${attributes(tileset.image)}/>`)
  for (const tile of tileset.tiles) out.line(`  <tile${attributes(tile)}/>`)
  out.line(' </tileset>')

  for (const layer of tileLayers) {
    out.line(` <layer${attributes(layer.keys)}>`).line('  <data encoding="csv">')
    out.numberRows(layer.tiles, keys.width, ',', ',\n').line('</data>').line(' </layer>')
  }

  for (const layer of objectLayers) {
    out.line(` <objectgroup${attributes(layer.keys)}>`)
    for (const object of layer.objects) {
      out.line(`  <object${attributes(object.keys)}>`)
      writeProperties(out, object.properties, '   ')
      out.line('  </object>')
    }
    out.line(' </objectgroup>')
  }
  return out.line('</map>').finish()
}

function writeProperties(out: ByteWriter, properties: TiledProperty[], indent: string): void {
  if (properties.length === 0) return
  out.line(`${indent}<properties>`)
  for (const property of properties) out.line(`${indent} <property${attributes({ ...property })}/>`)
  out.line(`${indent}</properties>`)
}

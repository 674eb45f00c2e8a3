import { InputError } from '../../input-error'
import { checkFileSize, inFile, reject } from '../guards'
import { encodePng } from '../image/figure-image'
import { FetchedFiles, type FetchLinkedFile } from '../linked-file'
import { findFormat, openSource } from '../read-level'
import type { AsyncReadOptions } from '../reading'
import type { Source } from '../source'
import { readLdtkArt } from './ldtk-art'
import type { ArtOptions, MapArt } from './map-art'
import { paintArt } from './paint'
import { readTiledArt } from './tiled-art'

function readArt(source: Source, options: ArtOptions): MapArt {
  const { id } = source.once(findFormat)
  if (id === 'tmx' || id === 'tmj') return readTiledArt(source, options)
  if (id === 'ldtk') return readLdtkArt(source, options)
  throw new InputError('only a Tiled or LDtk map has art of its own')
}

/** A map's art, which needs none of the choices that its walls may. */
export function readMapArt(
  content: Uint8Array | string,
  options: AsyncReadOptions & ArtOptions,
  fetchLinkedFile: FetchLinkedFile,
): Promise<MapArt> {
  const links = new FetchedFiles(fetchLinkedFile)
  const file = openSource(content, { ...options, readLinkedFile: links.read })
  return links.settle(() => inFile(options.fileName, () => readArt(file.with({}), options)))
}

export const isBlank = ({ layers }: MapArt): boolean =>
  layers.every((layer) => Array.isArray(layer) && layer.length === 0)

export function artAsPng(art: MapArt): Uint8Array<ArrayBuffer> {
  const { width, height } = art.bounds
  if (isBlank(art)) reject(art.problems.join('; ') || 'the map has no visible tiles')
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    reject(`the map cannot be ${width} × ${height} pixels`)
  checkFileSize(4 * width * height, 'the image')
  return encodePng(paintArt(art, art.bounds))
}

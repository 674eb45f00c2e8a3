import { gzipSync, deflateSync } from 'node:zlib'
import { ZSTD_RING } from './examples'

const TILES = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0]
const bytes = Buffer.from(Uint32Array.from(TILES).buffer)

/** The ring's tiles by compression. */
export const PACKED_RING = {
  '': bytes.toString('base64'),
  zlib: deflateSync(bytes).toString('base64'),
  gzip: gzipSync(bytes).toString('base64'),
  zstd: ZSTD_RING,
}

export const tmx = (data: string, keys = '') =>
  `<map width="4" height="3" ${keys}>\n<layer name="A">\n${data}</layer></map>`

export const packedTmx = (compression: string, data: string) =>
  tmx(`<data encoding="base64" compression="${compression}">\n  ${data}\n</data>`)

const tmj = (layer: object, keys = {}) =>
  JSON.stringify({ width: 4, height: 3, ...keys, layers: [{ type: 'tilelayer', ...layer }] })

const chunk = (x: number, data: number[]) => ({ x, y: -3, width: 2, height: 3, data })
const CHUNKS = [chunk(-2, [0, 0, 0, 1, 0, 0]), chunk(0, [0, 0, 1, 0, 0, 0])]

/** The ring in every way that Tiled can save it. */
export const RING_MAPS: Record<string, string> = {
  'TMX csv': tmx(`<data encoding="csv">${TILES}</data>`),
  'TMX elements': tmx(
    `<data>${TILES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data>`,
  ),
  'TMX infinite': tmx(
    `<data encoding="csv">${CHUNKS.map(({ x, data }) => `<chunk x="${x}" y="-3" width="2" height="3">${data}</chunk>`).join('')}</data>`,
    'infinite="1"',
  ),
  'JSON list': tmj({ data: TILES }),
  'JSON infinite': tmj({ width: 16, height: 16, chunks: CHUNKS }, { infinite: true }),
  ...Object.fromEntries(
    Object.entries(PACKED_RING).flatMap(([compression, data]) => [
      [`TMX base64 ${compression}`, packedTmx(compression, data)],
      [`JSON base64 ${compression}`, tmj({ encoding: 'base64', compression, data })],
    ]),
  ),
}

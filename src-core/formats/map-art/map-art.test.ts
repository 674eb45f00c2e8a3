import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { afterAll, describe, expect, test } from 'vitest'
import { decodeRgba } from '../image/decode-png'
import { readLevel } from '../read-level'
import { runTiled } from '../testing/real-tiled'
import { apply } from './matrix'
import { paintArt } from './paint'
import { artAsPng, readMapArt } from './read-art'

const folder = mkdtempSync(join(tmpdir(), 'mazewright-art-'))
afterAll(() => rmSync(folder, { recursive: true }))
mkdirSync(join(folder, 'sets'))
const write = (name, content) => writeFileSync(join(folder, name), content)
const fetchFile = async (link) => {
  try {
    return readFileSync(join(folder, link))
  } catch {
    return null
  }
}

let seed = 1
const random = (below) => (seed = (seed * 48271) % 0x7fffffff) % below

function writeNoise(name, width, height, alphas = [255, 255, 0]) {
  const pixel = () =>
    random(9)
      ? [random(256), random(256), random(256), alphas[random(alphas.length)]]
      : [255, 0, 255, 255]
  const data = Uint8Array.from(Array.from({ length: width * height }, pixel).flat())
  write(name, encode({ width, height, data }))
  return data
}

const plain = writeNoise('plain.png', 16, 16, [255])
writeNoise('sets/spaced.png', 23, 24)
writeNoise('sets/tall.png', 24, 40)
writeNoise('misty.png', 16, 16, [255, 0, 90, 201])
writeNoise('one.png', 6, 10)
writeNoise('two.png', 14, 8)
write(
  'sets/spaced.tsx',
  `<tileset name="spaced" tilewidth="8" tileheight="8" margin="2" spacing="3"><image source="spaced.png"/></tileset>`,
)
write(
  'sets/tall.tsx',
  `<tileset name="tall" tilewidth="12" tileheight="20"><tileoffset x="-3" y="2"/><image source="tall.png"/></tileset>`,
)
const TILESETS = `
  <tileset firstgid="1" name="plain" tilewidth="8" tileheight="8"><image source="plain.png" trans="ff00ff"/>
    <tile id="1"><animation><frame tileid="3" duration="100"/></animation></tile></tileset>
  <tileset firstgid="5" source="sets/spaced.tsx"/><tileset firstgid="9" source="sets/tall.tsx"/>
  <tileset firstgid="13" name="things" tilewidth="14" tileheight="10" columns="0">
    <tile id="0"><image source="one.png"/></tile><tile id="1"><image source="two.png"/></tile></tileset>`

const gids = (count, kinds = 14) =>
  Array.from({ length: count }, () => (random(5) ? 1 + random(kinds) + random(8) * 2 ** 29 : 0))
const layer = (keys = '', kinds = 14) =>
  `<layer name="walls" width="7" height="5" ${keys}><data encoding="csv">${gids(35, kinds)}</data></layer>`
const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="16" height="16">${gids(256)}</chunk>`
const mapOf = (layers, keys = 'orientation="orthogonal"') =>
  `<map version="1.8" ${keys} width="7" height="5" tilewidth="8" tileheight="8">${TILESETS}${layers}</map>`

const INFINITE = mapOf(
  `<layer name="walls"><data encoding="csv">${chunk(-16, 0)}${chunk(0, 0)}${chunk(16, -32)}</data></layer>`,
  'orientation="orthogonal" infinite="1"',
)
const MAPS = {
  'flips, margins, tall tiles and collections': mapOf(layer('', 4) + layer()),
  'another order': mapOf(layer(), 'orientation="orthogonal" renderorder="left-up"'),
  'offsets and hidden layers': mapOf(
    layer('offsetx="-5" offsety="3"') + layer('visible="0" offsetx="9"') + layer('offsety="-2"'),
  ),
  'offsets between pixels': mapOf(
    layer('offsetx="2.3" offsety="-1.75"').replace(/\d{6,}/g, '3') +
      layer('offsetx="-0.5" offsety="3.5"').replace(/\d{6,}/g, '5'),
  ),
  'odd sizes': mapOf(layer())
    .replace('tilewidth="8" tileheight="8"', 'tilewidth="7" tileheight="9"')
    .replace('tilewidth="8" tileheight="8"', 'tilewidth="5" tileheight="8"'),
  'tints in groups': mapOf(
    `${layer('tintcolor="#ff8040"')}<group tintcolor="#80c0ff" offsetx="4">${layer('tintcolor="#ffff00"')}<group visible="0">${layer()}</group></group>`,
  ),
  'an infinite map': INFINITE,
  'an isometric map': mapOf(layer(), 'orientation="isometric"'),
  'a staggered map': mapOf(layer(), 'orientation="staggered" staggeraxis="y" staggerindex="odd"'),
  'a map staggered by columns': mapOf(
    layer(),
    'orientation="staggered" staggeraxis="x" staggerindex="even"',
  ),
  'tile objects and a picture': mapOf(
    `<imagelayer offsetx="0"><image source="two.png"/></imagelayer>${layer()}<objectgroup>
      <object gid="13" x="20" y="30"/><object gid="${2 ** 31 + 10}" x="18" y="26" width="12" height="20"/>
      <object gid="14" x="40" y="8" rotation="90"/><object gid="3" x="0" y="8" visible="0"/></objectgroup>`,
  ),
}

const BLENDED = {
  'opacity in groups': mapOf(`${layer()}<group opacity="0.7">${layer('opacity="0.55"')}</group>`),
  'partly clear tiles': mapOf(layer() + layer('tintcolor="#c0ffff20"')).replace(
    'plain.png',
    'misty.png',
  ),
}

const pixelsOf = (png) => decodeRgba(png, () => {})

describe('as tmxrasterizer draws it', () => {
  async function expectSamePixels(name, slack = 0) {
    runTiled(folder, 'tmxrasterizer', name, 'theirs.png')
    const theirs = pixelsOf(await fetchFile('theirs.png'))
    const art = await readMapArt((await fetchFile(name))!, {}, fetchFile)
    const ours = pixelsOf(artAsPng(art))
    expect([ours.width, ours.height, art.problems]).toEqual([theirs.width, theirs.height, []])
    const wrong = [...ours.data].flatMap((value, at) =>
      Math.abs(value - theirs.data[at]) <= slack ? [] : [`${at}: ${value}, not ${theirs.data[at]}`],
    )
    expect(wrong.slice(0, 5), `${wrong.length} channels`).toEqual([])
  }

  test.each(Object.entries(MAPS))('%s', async (_name, map) => {
    write('map.tmx', map)
    await expectSamePixels('map.tmx')
  })

  // Qt divides by the processor's approximate reciprocal, so its last bit is not the same everywhere.
  test.each(Object.entries(BLENDED))('%s, to 1 in 255', async (_name, map) => {
    write('map.tmx', map)
    await expectSamePixels('map.tmx', 1)
  })

  test('in JSON', async () => {
    write('map.tmx', MAPS['tints in groups'])
    runTiled(folder, 'tiled', '--export-map', 'json', 'map.tmx', 'map.json')
    await expectSamePixels('map.json')
  })
})

test('a part of the art is that part of the whole, and the level lies where its walls do', async () => {
  const { grid } = readLevel(INFINITE)
  const art = await readMapArt(INFINITE, { grid }, fetchFile)
  expect(apply(art.fromCells!, { x: 0, y: 1 })).toEqual({ x: -128, y: -248 })
  const whole = paintArt(art, { x: -40, y: 0, width: 80, height: 60 }).data
  const part = paintArt(art, { x: -11, y: 21, width: 20, height: 1 }).data
  expect(part).toEqual(whole.slice(4 * (21 * 80 + 29), 4 * (21 * 80 + 49)))
})

test('from afar, a tile is the mean of its pixels', async () => {
  const map = mapOf(layer().replace(/csv">[^<]*/, `csv">${Array(35).fill(1)}`))
  const art = await readMapArt(map.replace(' trans="ff00ff"', ''), {}, fetchFile)
  const reds = Array.from({ length: 64 }, (_, at) => plain[4 * (16 * (at >> 3) + (at & 7))])
  const mean = Math.round(reds.reduce((sum, red) => sum + red) / 64)
  for (const scale of [1 / 8, 1 / 32])
    expect(paintArt(art, { x: 0, y: 0, width: 1, height: 1 }, scale).data[0]).toBe(mean)
})

test('tiles that overlap without end are refused', async () => {
  const objects = '<object gid="1" y="900" width="900" height="900"/>'.repeat(9000)
  const art = await readMapArt(mapOf(`<objectgroup>${objects}</objectgroup>`), {}, fetchFile)
  expect(() => artAsPng(art)).toThrow('over 200 deep')
})

test.each([
  ['gone.png', 'the image "gone.png" is missing'],
  ['/plain.png', 'must be a relative path to a .png file'],
  ['plain.jpg', 'the image "plain.jpg" must be'],
])('an image at %s is named, and the rest is drawn', async (link, problem) => {
  const art = await readMapArt(mapOf(layer()).replace('plain.png', link), {}, fetchFile)
  expect(art.problems).toEqual([expect.stringContaining(problem)])
  expect(pixelsOf(artAsPng(art)).data.some(Boolean)).toBe(true)
})

test("LDtk's first layer is on top, with its flips and offset", async () => {
  const tiles = (keys) => ({ __gridSize: 8, __tilesetRelPath: 'plain.png', ...keys })
  const layerInstances = [
    tiles({ visible: false, gridTiles: [{ px: [0, 0], src: [8, 8] }] }),
    tiles({ __pxTotalOffsetX: 4, gridTiles: [{ px: [0, 0], src: [8, 0], f: 3 }] }),
    tiles({ autoLayerTiles: [{ px: [0, 0], src: [0, 8], f: 1 }] }),
    tiles({ __opacity: 0.5, gridTiles: [{ px: [8, 0], src: [0, 0], a: 0.5 }] }),
  ]
  const project = { defs: {}, levels: [{ identifier: 'A', pxWid: 16, pxHei: 8, layerInstances }] }
  const { data } = pixelsOf(artAsPng(await readMapArt(JSON.stringify(project), {}, fetchFile)))
  const at = (pixels, x, y) => [...pixels.slice(4 * (16 * y + x), 4 * (16 * y + x + 1))]
  expect(at(data, 0, 0)).toEqual(at(plain, 7, 8))
  expect(at(data, 4, 0)).toEqual(at(plain, 15, 7))
  expect(at(data, 15, 0)).toEqual([...at(plain, 7, 0).slice(0, 3), 63])
})

// The scene in docs/tiled-and-ldtk.md, run as it stands there, in real Phaser.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { chromium, expect, test } from '@playwright/test'
import { decode } from 'fast-png'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../scripts/setup/system-packages'
import { readLevel, writeLevel } from '../src-core/formats/index'
import { THING_KINDS } from '../src-core/mechanics/kinds'
import { collectErrors } from './support/launch'

const TILE = 16

test('Phaser loads an export, with its walls, art and things', async () => {
  meetNeeds([NEEDS.chromium])
  const { level } = readLevel(readFileSync('src-core/formats/fixtures/version-2.mazewright'))
  const { bytes, companions } = writeLevel(level, 'tmj', { tileSize: TILE })
  const [, scene] = /```js\n(.*?)```/s.exec(readFileSync('docs/tiled-and-ldtk.md', 'utf8'))
  const size = { width: TILE * level.width, height: TILE * level.height }
  const config = `{ type: Phaser.CANVAS, ...${JSON.stringify(size)}, pixelArt: true, audio: { noAudio: true }, scene: Dungeon }`
  const files = {
    '/': `<link rel="icon" href="data:,"><script src="phaser.js"></script>
      <script>${scene}\nwindow.game = new Phaser.Game(${config})</script>`,
    '/phaser.js': readFileSync('node_modules/phaser/dist/phaser.min.js'),
    '/keep.tmj': bytes,
    [`/${companions[0].name}`]: companions[0].bytes,
  }
  const server = createServer(({ url }, response) => {
    response.writeHead(url in files ? 200 : 404, url === '/' ? { 'content-type': 'text/html' } : {})
    response.end(files[url])
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
  try {
    const page = await browser.newPage()
    const errors = collectErrors(page)
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
    await page.waitForFunction(() => window.game?.scene.scenes[0]?.things)
    const found = await page.evaluate(() => {
      const { walls, things } = window.game.scene.scenes[0]
      return {
        rows: walls.layer.data.map((row) => row.map((tile) => Number(!tile.collides)).join('')),
        things: Object.entries(things).map(([layer, sprites]) => [
          layer.toLowerCase(),
          sprites.map(({ x, y, data }) => ({ x, y, ...data?.getAll() })),
        ]),
      }
    })
    const things = Object.fromEntries(found.things)
    expect(found.rows).toEqual(level.maze.rows())
    for (const kind of THING_KINDS) {
      const middles = level[kind].map(({ x, y }) => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }))
      // A kind that is not in use has no layer.
      expect(things[kind] ?? [], kind).toMatchObject(middles)
    }
    expect(things.monsters[0]).toMatchObject({ damage: 20, health: 50 })
    expect(things.portals[0]).toMatchObject({ toX: 5, toY: 0 })

    // The middle of the first monster's cell has the color of the middle of its tile.
    const [{ gid }] = JSON.parse(Buffer.from(bytes).toString()).layers.find(
      ({ name }) => name === 'Monsters',
    ).objects
    const colorAt = ({ data, width, channels }, x, y) => [
      ...data.subarray(((y + 0.5) * TILE * width + (x + 0.5) * TILE) * channels).subarray(0, 3),
    ]
    const sheet = decode(companions[0].bytes)
    const columns = sheet.width / TILE
    const { x, y } = level.monsters[0]
    await expect
      .poll(async () => colorAt(decode(await page.locator('canvas').screenshot()), x, y))
      .toEqual(colorAt(sheet, (gid - 1) % columns, Math.floor((gid - 1) / columns)))
    expect(errors).toEqual([])
  } finally {
    await browser.close()
    server.close()
  }
})

import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { expect, test } from './support/app'
import { answer, tabNames } from './support/controls'
import { expectAccessible, toggleMiddleCell } from './support/editor'
import {
  OPEN_ROWS,
  readJson,
  RING_ROWS,
  savedRows,
  textOf,
  writeLevelFile,
} from './support/level-files'

const tileLayer = (name: string, data: number[]) => ({
  type: 'tilelayer',
  name,
  width: 2,
  height: 1,
  data,
})

const tiledMap = (layers: object[]) =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...{ width: 2, height: 1, tilewidth: 16, tileheight: 16 },
    tilesets: [],
    layers,
  })

test('a guess is shown with its choices before it is taken', async ({ app, scratch }) => {
  const { page } = app
  writeFileSync(scratch('moat.txt'), '#####\n#.~.#\n#...#\n#####\n')
  await app.open(scratch('moat.txt'))
  await expect(page.getByRole('dialog')).toContainText('5 × 4')
  await expectAccessible(page)
  await page.getByLabel('Meaning of ~').selectOption('wall')
  await answer(page, 'Import')
  await app.saveAs(scratch('moat.mazewright'))
  await expect
    .poll(() => savedRows(scratch('moat.mazewright')))
    .toEqual(['00000', '01010', '01110', '00000'])
})

test('the colored ends of a picture can be swapped', async ({ app, scratch }) => {
  const { page } = app
  const colors = { '#': [0, 0, 0], '.': [255, 255, 255], g: [0, 200, 0], r: [255, 0, 0] }
  const cells = [...['#####', '#g..#', '###.#', '#r..#', '#####'].join('')] as '#'[]
  const data = Uint8Array.from(cells.flatMap((cell) => colors[cell]))
  writeFileSync(scratch('ends.png'), encode({ width: 5, height: 5, channels: 3, data }))
  await app.open(scratch('ends.png'))
  await expect(page.getByLabel('Meaning of green')).toHaveValue('hero')
  await page.getByLabel('Meaning of red').selectOption('hero')
  await page.getByLabel('Meaning of green').selectOption('exit')
  await answer(page, 'Import')
  await app.saveAs(scratch('ends.mazewright'))
  await expect
    .poll(() => readJson(scratch('ends.mazewright')))
    .toMatchObject({ heroes: [{ x: 1, y: 3 }], exits: [{ x: 1, y: 1 }] })
})

test('a layer must be chosen, and the choice lasts to the next start', async ({
  launch,
  scratch,
}) => {
  writeFileSync(scratch('a.tmj'), tiledMap([tileLayer('Left', [1, 0]), tileLayer('Right', [0, 1])]))
  const first = await launch({ files: [scratch('a.tmj')] })
  await expect(first.page.getByRole('button', { name: 'Import' })).toBeDisabled()
  await first.page.getByLabel('Layer').selectOption('Right')
  await answer(first.page, 'Import')
  await expect(tabNames(first.page)).toHaveText(['a.tmj'])
  await first.requestClose()
  await first.exited()

  const app = await launch({ dataFolder: first.dataFolder })
  await app.saveAs(scratch('a.mazewright'))
  await expect.poll(() => savedRows(scratch('a.mazewright'))).toEqual(['10'])
})

test('an LDtk level is read from a file of its own', async ({ launch, scratch }) => {
  const level = { identifier: 'Cellar', pxWid: 32, pxHei: 16 }
  const walls = { __identifier: 'Walls', __type: 'IntGrid', __cWid: 2, __cHei: 1, __gridSize: 16 }
  const layerInstances = [{ ...walls, intGridCsv: [1, 0] }]
  const levels = [{ ...level, layerInstances: null, externalRelPath: 'world/Cellar.ldtkl' }]
  mkdirSync(scratch('world'))
  writeFileSync(scratch('world', 'Cellar.ldtkl'), JSON.stringify({ ...level, layerInstances }))
  writeFileSync(scratch('world.ldtk'), JSON.stringify({ jsonVersion: '1.5.3', defs: {}, levels }))
  const app = await launch({ files: [scratch('world.ldtk')] })
  await app.saveAs(scratch('a.mazewright'))
  await expect.poll(() => savedRows(scratch('a.mazewright'))).toEqual(['01'])
})

test('an export says what it drops, and Export Again repeats it', async ({ launch, scratch }) => {
  const rest = { exits: [{ x: 0, y: 0 }] }
  const app = await launch({ files: [writeLevelFile(scratch('a.mazewright'), OPEN_ROWS, rest)] })
  const exported = () => textOf(scratch('out.txt'))?.trim().split('\n')
  await app.stubSaveDialog(scratch('out'))
  await app.clickMenu('File', 'Export')
  await app.page.getByLabel('Format').selectOption('maze')
  await expect(app.page.getByRole('dialog')).toContainText('cannot hold 1 exit')
  await expectAccessible(app.page)
  await answer(app.page, 'Export…')
  await expect.poll(exported).toEqual(OPEN_ROWS)

  await toggleMiddleCell(app.page)
  await app.clickMenu('File', 'Export Again')
  await expect.poll(exported).toEqual(RING_ROWS)
  await expect(app.page).toHaveTitle('● a.mazewright – Mazewright')

  writeFileSync(scratch('out.txt'), 'edited by hand')
  await app.clickMenu('File', 'Export Again')
  await answer(app.page, 'Overwrite')
  await expect.poll(exported).toEqual(RING_ROWS)
})

test('a level goes to Tiled with its tileset, and comes back the same', async ({
  app,
  scratch,
}) => {
  await app.stubSaveDialog(scratch('a.tmx'))
  await app.clickMenu('File', 'Export')
  await app.page.getByLabel('Format').selectOption('tmx')
  await app.page.getByLabel('Tile size').fill('16')
  await expect(app.page.getByRole('dialog')).toContainText('tilewidth="16"')
  await answer(app.page, 'Export…')
  await expect(app.page.getByText('Exported a.tmx')).toBeVisible()
  const [, image] = /<image [^>]*source="([^"]+)"/.exec(textOf(scratch('a.tmx')))
  expect(existsSync(scratch(image))).toBe(true)

  await app.open(scratch('a.tmx'))
  await expect(app.page).toHaveTitle('a.tmx – Mazewright')
  await app.saveAs(scratch('a.mazewright'))
  await expect(app.page).toHaveTitle('a.mazewright – Mazewright')
  expect(readJson(scratch('a.mazewright'))).toEqual(
    readJson('resources/samples/dragon-keep.mazewright'),
  )
})

test('a picture is exported with and without its solution and overlay', async ({
  launch,
  scratch,
}) => {
  const app = await launch({ files: ['resources/samples/gatehouse.mazewright'] })
  await app.clickMenu('View', 'Overlay', 'Regions')
  for (const name of ['puzzle.svg', 'solved.svg']) {
    await app.stubSaveDialog(scratch(name))
    await app.clickMenu('File', 'Export')
    await app.page.getByLabel('Format').selectOption('svg')
    await app.page.getByLabel('Draw the solution').setChecked(name === 'solved.svg')
    await app.page.getByLabel('Draw the overlay (Regions)').setChecked(name === 'solved.svg')
    await expect(app.page.getByRole('img', { name: 'Preview' })).toHaveJSProperty('complete', true)
    const offered = name === 'solved.svg' ? 'gatehouse-solution.svg' : 'gatehouse.svg'
    await expect(app.page.getByRole('dialog')).toContainText(offered)
    await answer(app.page, 'Export…')
    await expect(app.page.getByText(`Exported ${name}`)).toBeVisible()
  }
  expect(textOf(scratch('puzzle.svg'))).not.toMatch(/<g opacity|<polyline/)
  expect(textOf(scratch('solved.svg'))).toMatch(/<g opacity.*<polyline/s)
})

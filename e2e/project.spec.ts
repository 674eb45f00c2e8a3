import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { expect, test } from './support/app'
import { answer, button, tabNames, showPanel } from './support/controls'
import {
  clickCell,
  dragCells,
  expectAccessible,
  expectCell,
  levelCanvas,
  pointOfCell,
} from './support/editor'

const WALLS = '1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1'
const object = (id, type, x, damage?) =>
  `<object id="${id}" type="${type}" x="${8 * x}" y="8" width="8" height="8">${damage ? `<properties><property name="dmg" type="int" value="${damage}"/></properties>` : ''}</object>`
const mapWith = (...objects) =>
  `<map width="8" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="stone" tilewidth="8" tileheight="8"><image source="stone.png"/></tileset>
<layer name="Walls"><data encoding="csv">${WALLS}</data></layer>
<objectgroup name="Cast">${[object(1, 'Player', 1), object(2, 'Exit', 6), ...objects].join('\n')}</objectgroup>
</map>`
const stone = (color) =>
  encode({ width: 8, height: 8, data: Uint8Array.from({ length: 256 }, (_, at) => color[at % 4]) })
const textOf = (path) => readFileSync(path, 'utf8')
const verdict = (page) => page.getByTestId('verdict')

async function colorAt(page, cell) {
  const [x, y] = await pointOfCell(page, cell)
  return levelCanvas(page).evaluate(
    (canvas, { x, y }) => {
      const box = canvas.getBoundingClientRect()
      const at = [x - box.x, y - box.y].map((css) => css * devicePixelRatio)
      return [...canvas.getContext('2d').getImageData(...at, 1, 1).data]
    },
    { x, y },
  )
}

async function moveThing(page, from, to) {
  await levelCanvas(page).focus()
  await page.keyboard.press('r')
  await dragCells(page, [from, to])
}

test("Tune's form fits the least window, and leaves a map's walls alone", async ({
  launch,
  scratch,
}) => {
  writeFileSync(scratch('a.tmx'), mapWith())
  const { page } = await launch({ files: [scratch('a.tmx')], size: { width: 1024, height: 640 } })
  await showPanel(page, 'Balance')
  await page.getByRole('radio', { name: 'Tune' }).check()
  await button(page, 'Add a Target').click()
  await expect(page.getByLabel('Budget')).toBeInViewport({ ratio: 1 })
  await page.getByLabel("Only the map's own").uncheck()
  await page.getByLabel('Walls', { exact: true }).check()
  await page.getByLabel('Numbers').uncheck()
  await page.getByLabel("Only the map's own").check()
  await expect(page.getByText('Choose what may change.')).toBeVisible()
})

test("a map's art shows, fades, and follows its image", async ({ launch, scratch }) => {
  writeFileSync(scratch('a.tmx'), mapWith())
  const { page } = await launch({ files: [scratch('a.tmx')] })
  await expect(page.getByRole('group', { name: 'Project' })).toContainText('stone.png')
  const understood = await colorAt(page, [3, 0])

  writeFileSync(scratch('stone.png'), stone([200, 0, 90, 255]))
  await page.getByRole('slider', { name: 'Art' }).fill('100')
  await expect.poll(() => colorAt(page, [3, 0])).toEqual([200, 0, 90, 255])
  await page.getByRole('slider', { name: 'Art' }).fill('0')
  await expect.poll(() => colorAt(page, [3, 0])).toEqual(understood)
  await expect(page).toHaveTitle('a.tmx – Mazewright')
})

test('the preview writes mazewright.json, which every map then follows', async ({
  launch,
  scratch,
}) => {
  mkdirSync(scratch('maps'))
  writeFileSync(scratch('game.tiled-project'), '{}')
  writeFileSync(scratch('maps', 'a.tmx'), mapWith(object(3, 'Grue', 4)))
  writeFileSync(scratch('maps', 'b.tmx'), mapWith(object(3, 'Grue', 3), object(4, 'Grue', 4)))
  const { page } = await launch({ files: [scratch('maps', 'a.tmx')] })
  const preview = page.getByRole('img', { name: 'Preview' })
  const { width, height } = (await preview.boundingBox())!
  await preview.click({ position: { x: width / 2 + (width - 28) / 16, y: height / 2 } })
  await expect(button(page, 'Grue')).toHaveAttribute('aria-expanded', 'true')
  await page.getByLabel('Meaning of Grue').selectOption('monster')
  await page
    .getByRole('group', { name: 'Every Grue' })
    .getByLabel('Damage', { exact: true })
    .pressSequentially('60')
  await page.keyboard.press('Tab')
  await button(page, 'Player').click()
  await page
    .getByRole('group', { name: 'Every hero' })
    .getByLabel('Health', { exact: true })
    .fill('90')
  await page.keyboard.press('Tab')
  await expectAccessible(page)
  await answer(page, 'Save and Import')

  const levels = page.getByRole('navigation', { name: 'Levels of the project' })
  await expect(levels.getByRole('button', { name: 'a: Can be won' })).toBeVisible()
  expect(JSON.parse(textOf(scratch('mazewright.json')))).toEqual({
    things: { Grue: { is: 'monster', damage: 60 } },
    hero: { health: 90 },
  })
  await levels.getByRole('button', { name: 'b: Cannot be won' }).click()
  await expect(page).toHaveTitle('b.tmx – Mazewright')
  await expect(verdict(page)).toHaveText('Cannot be won')
  await expectAccessible(page)

  writeFileSync(scratch('mazewright.json'), '{\n"things": {\n"Grue": { "is": "monstre" } } }')
  await expect(page.getByRole('alert')).toContainText('mazewright.json: line 3')
  writeFileSync(scratch('mazewright.json'), '{ "things": { "Grue": { "is": "monster" } } }')
  await expect(verdict(page)).toHaveText('Can be won')
  await expect(page).toHaveTitle('b.tmx – Mazewright')
})

test('the preview takes a number from a property, or gives a type', async ({ launch, scratch }) => {
  const types = [{ name: 'Brute', list: 'monsters', values: { damage: 8 } }]
  const grue = object(3, 'Grue', 3, 99).replace('dmg', 'power')
  writeFileSync(scratch('mazewright.json'), JSON.stringify({ types }))
  writeFileSync(scratch('a.tmx'), mapWith(grue, object(4, 'Bat', 4)))
  const { page } = await launch({ files: [scratch('a.tmx')] })
  await page.getByLabel('Meaning of Grue').selectOption('monster')
  await expect(page.getByRole('dialog')).toContainText('damage is given for "Grue"')
  await page.getByLabel('Property for damage').selectOption('power')
  await button(page, 'Bat').click()
  await page.getByRole('group', { name: 'Every Bat' }).getByLabel('Type').selectOption('Brute')
  await expect(page.getByRole('dialog')).not.toContainText('damage is given')
  await answer(page, 'Save and Import')
  await expect(verdict(page)).toHaveText('Cannot be won')
  expect(JSON.parse(textOf(scratch('mazewright.json'))).things).toEqual({
    Grue: { is: 'monster', damage: { from: 'power' } },
    Bat: { is: 'monster', type: 'Brute' },
  })
})

test('an edit outlasts a save in Tiled, and goes back with every other byte kept', async ({
  launch,
  scratch,
}) => {
  const path = scratch('a.tmx')
  writeFileSync(path, mapWith(object(3, 'Monster', 3, 7)))
  writeFileSync(scratch('mazewright.json'), '{ "rules": { "ranges": "wide" } }')
  const { page } = await launch({ files: [path] })
  await expect(button(page, 'Write Back…')).toBeDisabled()
  await moveThing(page, [3, 1], [4, 1])
  const theirs = (x, damage) => mapWith(object(4, 'Monster', 2, damage), object(3, 'Monster', x, 7))
  writeFileSync(path, theirs(3, 99))
  await expect(verdict(page)).toHaveText('Cannot be won')
  await expectCell(page, [4, 1], /Monster/)

  await page.keyboard.press('b')
  await clickCell(page, [0, 0])
  await button(page, 'Write Back…').click()
  await expect(page.getByRole('list', { name: 'Will be written' })).toContainText('(3, 1) → (4, 1)')
  await expect(page.getByRole('list', { name: 'Cannot go back' })).toContainText(
    'walls differ in 1 cell',
  )
  writeFileSync(path, theirs(3, 98))
  await answer(page, 'Write 1 Change')
  await expect(page.getByRole('dialog')).toContainText('was saved meanwhile')
  expect(textOf(path)).toBe(theirs(3, 98))
  await answer(page, 'Write 1 Change')
  await expect.poll(() => textOf(path)).toBe(theirs(4, 98))
  await expect(page.getByRole('alert')).toContainText('the walls differ in 1 cell')
})

test("an LDtk level's own file is followed and written, also once the levels are reordered", async ({
  launch,
  scratch,
}) => {
  const entity = (__identifier, x) => ({
    __identifier,
    iid: __identifier,
    __grid: [x, 1],
    px: [8 * x, 8],
  })
  const grid = { __cWid: 8, __cHei: 3, __gridSize: 8 }
  const levelWith = (identifier, hero, exit) =>
    JSON.stringify({
      identifier,
      layerInstances: [
        {
          __identifier: 'Cast',
          __type: 'Entities',
          ...grid,
          entityInstances: [entity('Player', hero), entity('Exit', exit)],
        },
        { __identifier: 'Walls', __type: 'IntGrid', ...grid, intGridCsv: JSON.parse(`[${WALLS}]`) },
      ],
    })
  const writeProject = (...names) => {
    const levels = names.map((identifier) => ({
      identifier,
      externalRelPath: `${identifier}.ldtkl`,
    }))
    writeFileSync(scratch('world.ldtk'), JSON.stringify({ jsonVersion: '1.5.3', defs: {}, levels }))
  }
  for (const name of ['Attic', 'Cellar'])
    writeFileSync(scratch(`${name}.ldtkl`), levelWith(name, 1, 6))
  writeProject('Attic', 'Cellar')
  const { page } = await launch({ files: [scratch('world.ldtk')] })
  await answer(page, 'Import')
  const levels = page.getByRole('navigation', { name: 'Levels of the project' }).getByRole('button')
  await levels.getByText('Cellar').dblclick()
  await expect(levels.last()).toHaveAttribute('aria-current', 'true')

  writeProject('Cellar', 'Attic')
  writeFileSync(scratch('Attic.ldtkl'), levelWith('Attic', 1, 7))
  writeFileSync(scratch('Cellar.ldtkl'), levelWith('Cellar', 2, 6))
  await expect(levels.last()).toHaveAccessibleName('Attic: Has a fault')
  await expectCell(page, [2, 1], /Player/)
  await moveThing(page, [2, 1], [3, 1])
  await button(page, 'Write Back…').click()
  await answer(page, 'Write 1 Change')
  await expect(page).toHaveTitle('world.ldtk – Mazewright')
  await expect(tabNames(page)).toHaveCount(1)
  expect(textOf(scratch('Cellar.ldtkl'))).toBe(levelWith('Cellar', 3, 6))
})

test('an edit that was recovered after a crash can still go back', async ({ launch, scratch }) => {
  const path = scratch('a.tmx')
  writeFileSync(path, mapWith(object(3, 'Monster', 3, 7)))
  const first = await launch({ files: [path] })
  await moveThing(first.page, [3, 1], [4, 1])
  const folder = join(first.dataFolder, 'recovery')
  const hasJournal = () =>
    existsSync(folder) && readdirSync(folder).some((name) => name.endsWith('.journal'))
  await expect.poll(hasJournal).toBe(true)
  await first.kill()

  const { page } = await launch({ dataFolder: first.dataFolder })
  await button(page, 'Write Back…').click()
  await answer(page, 'Write 1 Change')
  await expect(page).toHaveTitle('a.tmx – Mazewright')
  expect(textOf(path)).toBe(mapWith(object(3, 'Monster', 4, 7)))
})

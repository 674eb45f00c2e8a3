import { expect } from './support/app'
import { press } from './support/controls'
import { test } from './support/editing'
import { dragCells, expectAccessible } from './support/editor'
import { generateLevel } from '../src-core/generate/generate'
import { BARE } from '../src-core/generate/populate'
import { type } from './support/forms'

test('Resize says what it would cut off, and keeps the anchor in place', async ({ edit }) => {
  const { page, expectSaved } = await edit('#... ...#', {
    monsters: [{ x: 1, y: 0, name: 'Ogre', damage: 7 }],
    gold: [[0, 5]],
  })
  await press(page, 'Ctrl+r 2 Tab 3')
  const status = page.getByRole('dialog').getByRole('status')
  await expect(status).toHaveText('This cuts off 1 wall.')
  await press(page, 'Tab ArrowLeft')
  await expect(page.getByLabel('Bottom right')).toBeChecked()
  await expect(status).toHaveText('This cuts off 1 monster, 5 gold and 1 wall.')
  await expectAccessible(page)
  await press(page, 'Enter')
  await expectSaved('.. .. .#', { monsters: [] })
  await press(page, 'Ctrl+z')
  await expectSaved('#... ...#', { gold: [[0, 5]] })
})

test('Generate makes the level of its seed, small or large', async ({ edit }) => {
  const { page, expectSaved } = await edit('...', { name: 'Kept' })
  for (const size of [
    { width: 20, height: 11 },
    { width: 400, height: 300 },
  ]) {
    await press(page, 'Ctrl+Shift+G')
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Algorithm').selectOption('Kruskal')
    await dialog.getByLabel('Seed', { exact: true }).fill('7')
    await expectAccessible(page)
    await dialog.getByLabel('Width').fill(String(size.width))
    await dialog.getByLabel('Height').fill(String(size.height))
    await press(page, 'Enter')
    await expect(dialog).toBeHidden()
    const population = { ...BARE, heroAndExit: true, atEdge: true }
    const cells = generateLevel(size, { algorithm: 'kruskal', seed: 7, population }).maze.rows()
    await expectSaved(null, { name: 'Kept', cells, heroes: [{ name: 'Hero' }] })
  }
})

test('Generate fills the selection only, with a door to the floor around', async ({ edit }) => {
  const { page, expectSaved } = await edit('....... ....... ....... ....... .......')
  await press(page, 'r')
  await dragCells(page, '1,1 5,3')
  await press(page, 'Ctrl+Shift+G')
  await page.getByLabel('Populate').uncheck()
  await page.getByRole('button', { name: 'Generate', exact: true }).click()
  await expectSaved('....... .#.###. .#...#. .#####. .......')
})

test('a dungeon is refused where it cannot fit, and else made as one edit', async ({ edit }) => {
  const { page, expectSaved } = await edit('...', { name: 'Kept' })
  await press(page, 'Ctrl+Shift+G')
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Algorithm').selectOption('Dungeon')
  await expect(dialog.getByRole('alert')).toContainText('3 × 1 is too small for 3 locks')
  await press(page, 'Enter')
  for (const [name, text] of Object.entries({
    Width: '19',
    Height: '15',
    Floors: '2',
    Locks: '2\n',
  })) {
    await type(dialog, name, text)
  }
  await expect(dialog).toBeHidden()
  await expect(page.getByTestId('verdict')).toHaveText(/Can be won/)
  await expectSaved(null, {
    name: 'Kept',
    look: { theme: 'castle' },
    floors: [{ width: 19 }, { width: 19 }],
    doors: [{ type: 'Yellow door' }, { type: 'Blue door' }],
  })
  await press(page, 'Ctrl+z')
  await expectSaved('...', { version: 1 })
})

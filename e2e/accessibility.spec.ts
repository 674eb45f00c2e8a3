import { expect, test } from './support/app'
import { press, rowsOf } from './support/controls'
import { clickCell, expectAccessible, expectCell, levelCanvas } from './support/editor'
import { openRows, readJson, writeLevelFile } from './support/level-files'

test('a level is built, saved and run by keyboard alone', async ({ app, scratch }) => {
  const { page } = app
  const spoken = page.getByTestId('announcement')
  await expect(levelCanvas(page)).toBeVisible()
  await press(page, 'Ctrl+n')
  await expect(page.getByRole('dialog')).toBeVisible()
  await press(page, 'Tab 3 Tab 3 Enter')
  await expect(page.getByTestId('level-size')).toHaveText('3 × 3')

  await press(page, 'F4 Enter')
  await expect(spoken).toHaveText('(1, 1) closed')
  await press(page, 'ArrowUp g Enter ArrowRight o Enter')
  await expect(spoken).toHaveText('(2, 0) open · exit')
  await press(page, 'ArrowLeft ArrowLeft h Enter ArrowDown ArrowDown b Shift+ArrowRight Shift+M')
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await page.keyboard.type('Bat')

  await app.stubSaveDialog(scratch('keys.mazewright'))
  await press(page, 'Ctrl+s')
  await expect(page).toHaveTitle(/^keys\.mazewright/)
  expect(readJson(scratch('keys.mazewright'))).toMatchObject({
    cells: ['111', '101', '001'],
    gold: [[0, 5]],
    monsters: [{ name: 'Bat' }],
    heroes: [{ x: 0, y: 0 }],
    exits: [{ x: 2, y: 0 }],
  })

  await press(page, 'Ctrl+Shift+p')
  await page.keyboard.type('run\n')
  await expect(page.getByTestId('run-end')).toContainText('Ended')
})

test('shortcuts follow the character on AZERTY, and the key on Russian', async ({
  launch,
  scratch,
}) => {
  const { page } = await launch({
    files: [writeLevelFile(scratch('a.mazewright'), openRows(3, 3))],
  })
  const session = await page.context().newCDPSession(page)
  const CTRL = process.platform === 'darwin' ? 4 : 2
  async function strike(key: string, code: string, modifiers = 0) {
    for (const type of ['rawKeyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
    }
  }

  for (const [key, code] of [
    ['z', 'KeyW'],
    ['я', 'KeyZ'],
  ]) {
    await clickCell(page, [1, 1])
    await expectCell(page, [1, 1], '(1, 1) closed')
    await strike(key, code, CTRL)
    await expectCell(page, [1, 1], '(1, 1) open')
  }
  await strike('у', 'KeyE')
  await expect(page.getByRole('button', { name: 'Eraser' })).toHaveAttribute('aria-pressed', 'true')
  await strike('à', 'Digit0', CTRL)
  await expect(page.getByRole('button', { name: '100%' })).toBeVisible()
})

test('axe finds nothing serious in the editor', async ({ launch }) => {
  const app = await launch({ files: ['resources/samples/gatehouse.mazewright'] })
  const { page } = app
  for (const panel of ['Heroes', 'Monsters', 'Exits']) {
    await page.getByRole('tab', { name: panel }).click()
    await rowsOf(page, panel).first().click()
    await page.getByRole('button', { name: 'Add a property' }).click()
    await page.keyboard.type('x')
    await expectAccessible(page)
  }
  for (const panel of ['Level', 'History']) {
    await page.getByRole('tab', { name: panel }).click()
    await expectAccessible(page)
  }
  for (const keys of ['Ctrl+Shift+p', 'F1', 'Ctrl+l', 'Ctrl+n']) {
    await press(page, `F4 ${keys}`)
    await expect(page.getByRole('dialog')).toBeVisible()
    await expectAccessible(page)
    await press(page, 'Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await press(page, 'r')
  await clickCell(page, [1, 1], 'right')
  await expect(page.getByRole('menu')).toBeVisible()
  await expectAccessible(page)
  await press(page, 'Escape')

  await app.clickMenu('File', 'Close Tab')
  await expectAccessible(page)
  await page.getByRole('button', { name: /Don.t Save/ }).click()
  await expect(page.getByText('Paint a dungeon, then run it')).toBeVisible()
  await expectAccessible(page)
})

test('panels resize and hide, and the look is remembered', async ({ launch, scratch }) => {
  const dataFolder = scratch('data')
  const first = await launch({ dataFolder, theme: 'light' })
  const side = (page) => page.getByRole('region', { name: 'Level contents' })
  await first.page.getByRole('separator', { name: 'Size of Level contents' }).focus()
  await press(first.page, 'ArrowLeft ArrowLeft Ctrl+j')
  await first.clickMenu('View', 'Theme', 'Dark')
  await first.clickMenu('View', 'Interface Size', '125%')
  await expect.poll(() => first.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.25)
  await first.requestClose()
  await first.exited()

  const { page } = await launch({ dataFolder, theme: 'light' })
  await expect(side(page)).toHaveCSS('width', '304px')
  await expect(page.getByRole('region', { name: 'Sandbox' })).toBeHidden()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.25)
})

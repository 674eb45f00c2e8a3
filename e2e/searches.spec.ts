import type { Locator, Page } from '@playwright/test'
import { fitView, project } from '#drawing/view'
import { expect, test } from './support/app'
import { button, press } from './support/controls'
import { clickCell, expectAccessible, nextFrame, type XY } from './support/editor'
import { openRows, writeLevelFile } from './support/level-files'

const ROWS = ['1111111', '1000001', '1111101', '1000101', '1000101', '1000111']
const THINGS = {
  version: 2,
  heroes: [{ x: 0, y: 2, name: 'Ada', health: 10 }],
  exits: [{ x: 6, y: 2 }],
  doors: [{ x: 3, y: 0, key: 'red' }],
}

const pane = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
/** Visited, frontier and path. */
const counts = (search: Locator) => search.getByRole('definition')

async function pointIn(search: Locator, [x, y]: XY): Promise<XY> {
  await nextFrame(search.page())
  const viewport = { ...(await search.getByRole('application').boundingBox())!, ratio: 1 }
  const { cell, left, top } = project(fitView({ width: 7, height: 6 }, viewport), viewport)
  return [viewport.x + left + (x + 0.5) * cell, viewport.y + top + (y + 0.5) * cell]
}

test('searches step, rewind and compare, through edits, tabs and a large level', async ({
  launch,
  scratch,
}) => {
  const path = writeLevelFile(scratch('fork.mazewright'), ROWS, THINGS)
  const app = await launch({ files: [path] })
  const { page } = app
  const [breadth, greedy, aStar] = ['Breadth-first', 'Greedy', 'A*'].map((name) => pane(page, name))
  const step = page.getByTestId('search-step')

  await test.step('one search on the timeline', async () => {
    await app.clickMenu('Classroom', 'Watch a Search')
    await expect(counts(breadth)).toHaveText(['0', '1', '–'])
    const picture = () =>
      nextFrame(page).then(() => breadth.locator('canvas').evaluate((canvas) => canvas.toDataURL()))
    await press(page, 'F6')
    await expect(counts(breadth)).toHaveText(['1', '3', '–'])
    const first = await picture()
    await press(page, 'F6')
    expect(await picture()).not.toBe(first)
    await press(page, 'Shift+F6')
    expect(await picture()).toBe(first)
    await press(page, 'F9 F9 F9 F9 F9 F5')
    await expect(counts(breadth).last()).toHaveText('10')
    await expect(button(page, 'Run').last()).toBeVisible()
  })

  await test.step('two side by side, and doors', async () => {
    await page.getByRole('radio', { name: 'Side by side' }).check()
    await breadth.getByRole('combobox').selectOption('Greedy')
    await expect(greedy.getByRole('status')).toHaveText('Found: 2 longer than the shortest')
    await expect(aStar.getByRole('status')).toHaveText('Found a shortest path')
    await page.getByLabel('Lock the doors').check()
    await expect(counts(aStar).last()).toHaveText('12')
    await expectAccessible(page)
  })

  await test.step('the ends move by pointer and keyboard', async () => {
    await page.mouse.click(...(await pointIn(aStar, [4, 2])))
    await expect(counts(greedy).last()).toHaveText('4')
    await page.mouse.move(...(await pointIn(aStar, [0, 2])))
    await page.mouse.down()
    await page.mouse.move(...(await pointIn(aStar, [0, 5])))
    await page.mouse.up()
    await expect(counts(greedy).last()).toHaveText('7')
    await press(page, 'ArrowDown ArrowDown g ArrowUp ArrowUp ArrowLeft ArrowLeft s')
    await expect(counts(greedy).last()).toHaveText('4')
  })

  await test.step('an edit cuts the path, and a change on disk opens it', async () => {
    await press(page, 'Escape')
    await clickCell(page, [3, 2])
    await press(page, 'Ctrl+Shift+F')
    await expect(aStar.getByRole('status')).toContainText('No path')
    await expect(counts(aStar)).toHaveText(['10', '0', 'None'])
    await press(page, 'Escape Ctrl+z Ctrl+Shift+F Home F6 F6')
    await expect(step).toHaveText('Step 2 of 5')
    writeLevelFile(path, openRows(3, 3))
    await expect(step).toHaveText('Step 0 of 1')
    await press(page, 'F6 Escape')
  })

  await test.step('a large level in another tab has searches of its own', async () => {
    await app.open(writeLevelFile(scratch('large.mazewright'), openRows(1024, 1024)))
    await expect(page.getByTestId('level-size')).toHaveText('1024 × 1024')
    await press(page, 'Ctrl+Shift+F End')
    await expect(counts(breadth)).toHaveText(['1,048,576', '0', '2,046'], { timeout: 60_000 })
    await press(page, 'Escape Ctrl+PageUp Ctrl+Shift+F')
    await expect(step).toHaveText('Step 1 of 1')
  })
})

import { readdirSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { COMMAND_WORDS, wordsFor } from '../src-renderer/shell/help/command-words'
import { expect } from './support/app'
import { test } from './support/browser'
import { button, press, rowsOf } from './support/controls'
import { expectAccessible } from './support/editor'

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })
const contents = (page: Page) => page.getByRole('navigation', { name: 'Pages' })

async function expectPicture(page: Page) {
  const picture = page.getByRole('article').getByRole('img').first()
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(100)
}

test('the manual has every page, follows links, finds words and keeps its place', async ({
  app,
}) => {
  const { page } = app
  await app.clickMenu('Help', 'Manual')
  await expectPicture(page)
  await expect(contents(page).locator('button:not(.section)')).toHaveCount(
    readdirSync('docs').filter((name) => name.endsWith('.md')).length,
  )

  await contents(page).getByRole('button', { name: 'A lesson: finding the way' }).click()
  const link = page.getByRole('link', { name: 'the solver' })
  await link.click()
  await expect(heading(page, 'The solver')).toBeInViewport()
  await button(page, 'Back').click()
  await expect(link).toBeInViewport()
  await expectAccessible(page)

  await press(page, 'Escape Shift+F1')
  await expect(link).toBeInViewport()
  await page.keyboard.type('soft lock\n')
  await expect(heading(page, 'Soft locks')).toBeInViewport()
  await expect(heading(page, 'Soft locks').locator('mark')).toHaveText(['Soft', 'lock'])
  await page.keyboard.type(' zzz')
  await expect(page.getByRole('navigation', { name: 'Found' })).toContainText('No page has that')
})

test('the manual opens in a browser whose server has stopped', async ({ startWeb }) => {
  const web = await startWeb()
  const page = await web.open()
  await page.waitForFunction(() => navigator.serviceWorker.controller)
  web.stopServer()
  await page.getByRole('menuitem', { name: 'Help' }).click()
  await page.getByRole('menuitem', { name: 'Manual' }).click()
  await expect(heading(page, 'Tutorial')).toBeVisible()
  await expectPicture(page)
})

test('the palette finds commands by the words that people use', async ({ app }) => {
  const { page } = app
  // A game has commands of its own, besides all those of a level.
  await app.clickMenu('File', 'New Game')
  await page.getByRole('dialog').getByRole('button', { name: 'Create' }).click()
  await press(page, 'Ctrl+Shift+P')
  const rows = rowsOf(page, 'Commands')
  const ids = await rows.evaluateAll((all) => all.map((row) => row.dataset.command))
  expect(
    ids.filter((id) => !wordsFor(id)),
    'commands with no row in command-words.ts',
  ).toEqual([])
  const isUnused = (key) => !ids.some((id) => `${id}.`.startsWith(`${key}.`))
  // No file has been opened yet.
  expect(Object.keys(COMMAND_WORDS).filter(isUnused)).toEqual(['file.recent'])

  for (const [typed, title] of [
    ['image', 'Export…'],
    ['print', 'Print…'],
    ['compare', 'Compare Players'],
    ['homework', 'New Worksheet…'],
    ['add an enemy', 'Add Monster'],
    ['A*', 'Watch a Search…'],
    ['docs', 'Manual'],
  ]) {
    await page.getByRole('combobox', { name: 'Command' }).fill(typed)
    await expect.poll(async () => (await rows.allInnerTexts()).slice(0, 3).join()).toContain(title)
  }

  await page.getByRole('combobox', { name: 'Command' }).fill('deselect')
  await press(page, 'Enter')
  await expect(rows).toBeDisabled()
  await page.getByRole('combobox', { name: 'Command' }).fill('night mode')
  await press(page, 'Enter')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})

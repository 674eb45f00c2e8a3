import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { PROJECT_FOLDER } from '../scripts/project'
import { journalsIn, test } from './support/browser'
import { answer, press, tabNames } from './support/controls'
import { clickCell, toggleMiddleCell } from './support/editor'
import { editorIsReady } from './support/launch'
import { pick, STUB_PICKERS, WITHOUT_PICKERS, writeText } from './support/pickers'
import { OPEN_ROWS, RING_ROWS, savedRows } from './support/level-files'

const TERRAIN = '2\n3\n0 0 5\n0 0 0\n0\n1\n0 0 Ada 10\n'

const rowsIn = (page: Page, name: string) =>
  page.evaluate(async (name) => {
    const text = await (await (await fileNamed(name)).getFile()).text().catch(() => '')
    return text && JSON.parse(text).cells
  }, name)

function write(page: Page, name: string, cells: string[]) {
  const level = { format: 'mazewright-level', version: 1, width: 3, height: 3, cells }
  return writeText(page, name, JSON.stringify(level))
}

async function openText(page: Page, name: string, text: string) {
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Open…' }).click()
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
}

const storedStrokes = async (page: Page) => (await journalsIn(page)).split('"patch"').length - 1

async function journaled(page: Page, edit: () => Promise<unknown>) {
  const before = await storedStrokes(page)
  await edit()
  await expect.poll(() => storedStrokes(page)).toBeGreaterThan(before)
}

test('with the server stopped, a level is opened, painted, downloaded and run', async ({
  startWeb,
}) => {
  const web = await startWeb()
  await web.context.addInitScript(WITHOUT_PICKERS)
  const page = await web.open()
  web.stopServer()

  const assets = readdirSync(join(PROJECT_FOLDER, 'out/renderer/assets'))
  const kept = await page.evaluate(async () =>
    (await (await caches.open('mazewright')).keys()).map(({ url }) => url.split('/').at(-1)),
  )
  expect(assets.filter((name) => !kept.includes(name))).toEqual([])

  await openText(page, 'hall.terrain', TERRAIN)
  await expect(tabNames(page)).toHaveText([/Dragon Keep/, 'hall.terrain'])

  await clickCell(page, [1, 1])
  const warnsOnLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
  expect(await warnsOnLeaving()).toBe(true)
  await press(page, 'F5')
  await expect(page.getByText(/Ada .*5 gold/).first()).toBeVisible({ timeout: 60_000 })

  const downloading = page.waitForEvent('download')
  await press(page, 'Alt+w')
  await answer(page, 'Save')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('hall.mazewright')
  expect(savedRows(await download.path())).toEqual(['111', '101'])
  // The page cannot tell this download from one that was refused.
  await expect(page.getByRole('dialog')).toContainText('Did hall.mazewright arrive?')
  await answer(page, 'Close Tab')
  await expect.poll(warnsOnLeaving).toBe(false)

  await page.reload()
  await editorIsReady(page)
  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Open Sample' }).click()
  await page.getByRole('menuitem', { name: 'Ring' }).click()
  await expect(tabNames(page).last()).toHaveText('The ring')
})

test('files are saved in place, and the work of two pages comes back once', async ({
  startWeb,
}) => {
  let web = await startWeb()
  await web.context.addInitScript(STUB_PICKERS)
  let page = await web.open()
  await write(page, 'a.mazewright', OPEN_ROWS)
  await pick(page, 'a.mazewright')
  await press(page, 'Ctrl+o')
  await expect(page).toHaveTitle('a.mazewright – Mazewright')
  await toggleMiddleCell(page)
  await pick(page, 'b.mazewright')
  await press(page, 'Ctrl+s')
  await expect.poll(() => rowsIn(page, 'a.mazewright')).toEqual(RING_ROWS)
  await press(page, 'Ctrl+Shift+s')
  await expect(page).toHaveTitle('b.mazewright – Mazewright')
  await expect.poll(() => storedStrokes(page)).toBe(1)
  await journaled(page, () => toggleMiddleCell(page))

  const second = await web.open()
  await expect(tabNames(second)).toHaveText([/Dragon Keep/])
  await journaled(second, () => clickCell(second, [0, 0]))

  web = await startWeb()
  await web.context.addInitScript(STUB_PICKERS)
  page = await web.open()
  await expect(page.locator('.notice').getByRole('listitem')).toHaveCount(2)
  await expect(tabNames(page)).toHaveCount(3)
  await expect(page.getByRole('img', { name: 'unsaved' })).toHaveCount(2)
  await tabNames(page).getByText('b.mazewright').click()
  await write(page, 'b.mazewright', ['000', '000', '000'])
  await press(page, 'Ctrl+s')
  await answer(page, 'Overwrite')
  await expect.poll(() => rowsIn(page, 'b.mazewright')).toEqual(OPEN_ROWS)
  await expect(page).toHaveTitle('b.mazewright – Mazewright')
})

test('a paste waits for a large copy that is under way', async ({ startWeb }) => {
  const web = await startWeb()
  await web.context.addInitScript(WITHOUT_PICKERS)
  const page = await web.open()
  await openText(page, 'large.txt', `${'01'.repeat(500)}\n`.repeat(900))
  await expect(tabNames(page).last()).toHaveText('large.txt')
  await press(page, 'Control+a')
  // In one task, so that the copy cannot end before the paste begins.
  await page.evaluate(() => {
    for (const key of ['c', 'v']) {
      const keys = { key, code: `Key${key.toUpperCase()}`, ctrlKey: true, bubbles: true }
      document.body.dispatchEvent(new KeyboardEvent('keydown', keys))
    }
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', '101\n001\n')
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
  })
  await expect(page.getByText(/^Pasting 1,?000 × 900/)).toBeAttached()
})

test('where the editor cannot be kept, a save without the server says so', async ({ startWeb }) => {
  const web = await startWeb()
  await web.context.addInitScript(`${WITHOUT_PICKERS}; delete Navigator.prototype.serviceWorker`)
  const page = await web.open()
  await expect(page.getByText('Save before you stop the server')).toBeVisible()
  web.stopServer()
  await press(page, 'Ctrl+s')
  await expect(page.getByRole('alert')).toContainText('Could not save')
  web.errors.splice(0)
})

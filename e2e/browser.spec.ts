import { chromium, expect, test as base } from '@playwright/test'
import { serveEditor } from '#node/launch/web-server'
import { PROJECT_FOLDER } from '../scripts/project'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../scripts/setup/system-packages'
import { tabNames } from './support/controls'
import { clickCell } from './support/editor'
import { savedRows } from './support/level-files'
import { collectErrors, editorIsReady } from './support/launch'

const TERRAIN = '2\n3\n0 0 5\n0 0 0\n0\n1\n0 0 Ada 10\n'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  page: async ({}, use) => {
    meetNeeds([NEEDS.chromium])
    const { url, server } = await serveEditor(PROJECT_FOLDER)
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
    const page = await browser.newPage()
    const errors = collectErrors(page)
    await page.goto(url)
    await editorIsReady(page)
    await use(page)
    await browser.close()
    server.close()
    expect(errors).toEqual([])
  },
})

test('in a browser, a level is opened, painted, saved and run', async ({ page }) => {
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Open…' }).click()
  const file = { name: 'hall.terrain', mimeType: 'text/plain', buffer: Buffer.from(TERRAIN) }
  await (await choosing).setFiles(file)
  await expect(tabNames(page)).toHaveText([/Gatehouse/, 'hall.terrain'])

  await clickCell(page, [1, 1])
  const warnsOnLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
  expect(await warnsOnLeaving()).toBe(true)
  const downloading = page.waitForEvent('download')
  await page.keyboard.press('Control+s')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('hall.mazewright')
  expect(savedRows(await download.path())).toEqual(['111', '101'])
  await expect.poll(warnsOnLeaving).toBe(false)

  await page.keyboard.press('F5')
  await expect(page.getByText(/Ada .*5 gold/).first()).toBeVisible({ timeout: 60_000 })
})

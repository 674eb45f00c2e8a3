import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { fixture, RING } from '#core/formats/testing/examples'
import { expect } from './support/app'
import { journalsIn, test } from './support/browser'
import { answer, button, press, rowsOf, tabNames } from './support/controls'
import { toggleMiddleCell } from './support/editor'
import { choice } from './support/forms'
import { editorIsReady } from './support/launch'
import { textOf } from './support/level-files'
import { pick, STUB_PICKERS, textIn, writeText } from './support/pickers'

const MAP = fixture('export-1.tmx')
  .toString()
  .replace('</map>', '<imagelayer id="90" name="Sky"/></map>')
const KEEP = fixture('version-2.mazewright').toString()
/** The records that release 118254d left in its store. */
const RELEASED = JSON.parse(readFileSync('e2e/fixtures/strategy-store-1.json', 'utf8'))

const codeOf = (page) => page.getByRole('textbox', { name: 'Code of the strategy' })
const shelfOf = (page) => choice(page, 'Strategy').locator('option')

async function showCode(page) {
  const chip = button(page, 'Code Editor')
  if ((await chip.getAttribute('aria-pressed')) !== 'true') await chip.click()
}

async function typeCode(page, text) {
  await codeOf(page).click()
  await press(page, 'Ctrl+a')
  await page.keyboard.type(text)
}

async function reload(page) {
  await page.reload()
  await editorIsReady(page)
}

async function openPage(startWeb) {
  const web = await startWeb()
  await web.context.addInitScript(STUB_PICKERS)
  return { web, page: await web.open() }
}

async function openText(page, path, text) {
  await writeText(page, path, text)
  await pick(page, path)
  await press(page, 'Ctrl+o')
}

async function exportAs(page, format, name) {
  await page.getByLabel('Format').selectOption(format)
  await expect(page.getByRole('dialog')).toContainText(name)
  await answer(page, 'Export…')
}

test('an export replaces an imported file only if it keeps all of it', async ({
  launch,
  scratch,
}) => {
  writeFileSync(scratch('map.tmx'), MAP)
  writeFileSync(scratch('ring.txt'), RING)
  const first = await launch({ files: [scratch('map.tmx'), scratch('ring.txt')] })
  await expect(first.page).toHaveTitle('ring.txt – Mazewright')
  await toggleMiddleCell(first.page)
  await first.stubSaveDialog(scratch('ring.txt'))
  await first.clickMenu('File', 'Export')
  await exportAs(first.page, 'maze', 'ring.txt')
  await expect.poll(() => textOf(scratch('ring.txt'))).not.toBe(RING)

  async function expectRefusal(app) {
    await tabNames(app.page).first().click()
    await app.stubSaveDialog(scratch('map.tmx'))
    await app.clickMenu('File', 'Export')
    await exportAs(app.page, 'tmx', 'map-export.tmx')
    await expect(app.page.getByRole('dialog')).toContainText('map.tmx was not replaced')
    await app.stubSaveDialog(scratch('other.tmx'))
    await answer(app.page, 'Choose Another Name…')
    await expect(app.page.getByText('Exported other.tmx').first()).toBeVisible()
    expect(textOf(scratch('map.tmx'))).toBe(MAP)
  }
  await expectRefusal(first)
  await first.saveAs(scratch('map.mazewright'))
  await expect.poll(() => textOf(`${first.dataFolder}/session.json`)).toContain('map.mazewright')
  await first.kill()
  await expectRefusal(await launch({ dataFolder: first.dataFolder }))
})

test("the released store's strategies move to journals, and outlast a disk that fails", async ({
  launch,
}) => {
  const first = await launch()
  const { dataFolder } = first
  const recovery = `${dataFolder}/recovery`
  const journals = () => readdirSync(recovery).filter((name) => name.startsWith('strategy-'))
  const releasedCount = (records) =>
    first.page.evaluate(async (records) => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)))
      const opening = indexedDB.open('mazewright-strategies-1')
      opening.onupgradeneeded = () => opening.result.createObjectStore('strategies')
      const store = (await result(opening))
        .transaction('strategies', 'readwrite')
        .objectStore('strategies')
      for (const record of records) store.put(record, record.id)
      return result(store.count())
    }, records)
  expect(await releasedCount(RELEASED)).toBe(2)
  await first.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].reload())
  await expect(async () => expect(await releasedCount([])).toBe(0)).toPass()
  await first.kill()

  // The editor's button needs a level, and the first one's tab may not have been stored yet.
  const app = await launch({ dataFolder, files: ['resources/samples/ring.mazewright'] })
  const { page } = app
  await showCode(page)
  await expect(shelfOf(page)).toHaveText(['my-strategy.js', 'zoë.js'])
  await expect(codeOf(page)).toHaveText(RELEASED[0].code)
  await expect(page.locator('.under').getByLabel('Fog')).toBeChecked()
  await choice(page, 'Strategy').selectOption('zoë.js')
  await expect(codeOf(page).locator('.cm-line')).toHaveText(RELEASED[1].code.split('\n'))
  await expect(page.getByTitle(RELEASED[1].origin.location)).toHaveText('Edited since it was saved')

  renameSync(recovery, `${recovery}-away`)
  writeFileSync(recovery, '')
  await typeCode(page, '// later')
  await expect(page.getByText('Strategies cannot be backed up').first()).toBeVisible()
  await app.requestClose()
  await expect(page.getByRole('dialog')).toContainText('zoë.js')
  await answer(page, 'Cancel')
  rmSync(recovery)
  renameSync(`${recovery}-away`, recovery)
  const journalWith = (text) =>
    journals().find((name) => textOf(`${recovery}/${name}`).includes(text))
  await expect.poll(() => journalWith('// later')).toBeDefined()
  await app.kill()

  writeFileSync(`${recovery}/${journalWith('my-strategy.js')}`, 'ruined')
  const last = (await launch({ dataFolder })).page
  await expect(last.getByText('Some strategies could not be recovered').first()).toBeVisible()
  await showCode(last)
  await expect(codeOf(last)).toHaveText('// later')
})

test('in a browser, no page and no file of the same name takes the place of a strategy', async ({
  startWeb,
}) => {
  const { web, page } = await openPage(startWeb)
  await openText(page, 'ann/my-strategy.js', '// Ann')
  await expect.poll(() => journalsIn(page)).toContain('// Ann')
  await reload(page)
  await openText(page, 'bob/my-strategy.js', '// Bob')
  await expect(shelfOf(page)).toHaveText(['my-strategy.js', 'my-strategy 2.js'])

  const second = await web.open()
  await openText(second, 'ann/my-strategy.js', '// Ann')
  await typeCode(second, '// Cy')
  await expect.poll(() => journalsIn(page)).toContain('// Cy')

  const next = (await openPage(startWeb)).page
  await showCode(next)
  await expect(shelfOf(next)).toHaveCount(3)
  for (const [index, code] of ['// Ann', '// Bob', '// Cy'].entries()) {
    await choice(next, 'Strategy').selectOption({ index })
    await expect(codeOf(next)).toHaveText(code)
  }
})

test("a browser's dialog, which empties a file, costs none its content", async ({ startWeb }) => {
  const { page } = await openPage(startWeb)
  await openText(page, 'map.tmx', MAP)
  await expect(page).toHaveTitle('map.tmx – Mazewright')
  await press(page, 'Ctrl+Shift+e')
  await exportAs(page, 'tmx', 'map-export.tmx')
  await expect(page.getByRole('dialog')).toContainText('map.tmx was not replaced')
  await answer(page, 'Cancel')
  expect(await textIn(page, 'map.tmx')).toBe(MAP)

  await openText(page, 'keep.mazewright', KEEP.replace('Ada', 'Zoë'))
  await expect(page).toHaveTitle('keep.mazewright – Mazewright')
  await expect(page.getByRole('img', { name: 'unsaved' })).toHaveCount(0)
  await writeText(page, 'runs.csv', 'earlier')
  await pick(page, 'runs.csv')
  await page.getByRole('tab', { name: 'Balance' }).click()
  async function exportRuns(count) {
    await page.getByLabel('Runs', { exact: true }).fill(count)
    await press(page, 'Enter')
    await button(page, 'Export Runs as CSV…').click()
  }
  await exportRuns('100000000')
  await button(page, 'Cancel').click()
  await expect(button(page, 'Cancel')).toHaveCount(0)
  expect(await textIn(page, 'runs.csv')).toBe('earlier')

  // As after long work, when the click that began it no longer counts.
  await page.evaluate(
    `Object.defineProperty(navigator.userActivation, 'isActive', { value: false, configurable: true })`,
  )
  await exportRuns('100')
  await expect(page.getByRole('dialog')).toContainText('keep runs.csv is ready')
  await page.evaluate('delete navigator.userActivation.isActive')
  await answer(page, 'Save…')
  await expect.poll(() => textIn(page, 'runs.csv')).toMatch(/^\ufeffrun,[^]*Zoë/)
})

test('a restored browser tab has its Walk answers, and sees that its file changed', async ({
  startWeb,
}) => {
  const { page } = await openPage(startWeb)
  const answers = rowsOf(page, 'Walk cases').locator('strong')
  await openText(page, 'cases.txt', '2\n3 5\n4 0\nd w s s s a\n2 7\n0 0\nddsd\n')
  await expect.poll(() => journalsIn(page)).toContain('"end"')
  await reload(page)
  await expect(answers).toHaveText(['3 2', '3 1'])

  await writeText(page, 'cases.txt', '2\n3 5\n4 0\ns\n2 7\n0 0\nd\n')
  await reload(page)
  await expect(answers).toHaveText(['4 1', '1 0'])

  // Leave to read a file of the user's ends with the page.
  await page.addInitScript(`{
    let state = 'prompt'
    FileSystemHandle.prototype.queryPermission = async () => state
    FileSystemHandle.prototype.requestPermission = async () => (state = 'granted')
  }`)
  await writeText(page, 'cases.txt', '2\n3 5\n4 0\na\n2 7\n0 0\ns\n')
  await reload(page)
  await button(page, 'Check the File').click()
  await expect(answers).toHaveText(['3 0', '0 1'])
  await expect(button(page, 'Check the File')).toHaveCount(0)
})

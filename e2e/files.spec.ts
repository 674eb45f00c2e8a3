import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { answer, tabNames } from './support/controls'
import { levelCanvas, toggleMiddleCell } from './support/editor'
import { OPEN_ROWS, RING_ROWS, savedRows, textOf, writeLevelFile } from './support/level-files'

test('a new level is painted, saved, closed and opened again', async ({ app, scratch }) => {
  const { page } = app
  await expect(tabNames(page)).toHaveText([/Dragon Keep/i])
  await app.clickMenu('File', 'New Level')
  await page.getByRole('dialog').getByLabel('Width').fill('3')
  await page.getByRole('dialog').getByLabel('Height').fill('3')
  await answer(page, 'Create')
  await toggleMiddleCell(page)
  await expect(page).toHaveTitle('● Untitled – Mazewright')

  await app.stubSaveDialog(scratch('ring'))
  await page.keyboard.press('Control+s')
  await expect(page).toHaveTitle('ring.mazewright – Mazewright')
  expect(savedRows(scratch('ring.mazewright'))).toEqual(RING_ROWS)

  await app.clickMenu('File', 'Close Tab')
  await expect(tabNames(page)).toHaveCount(1)
  await app.clickMenu('File', 'Open Recent', 'ring.mazewright')
  await expect(page).toHaveTitle('ring.mazewright – Mazewright')

  // Asked for while its tab is still closing, the file opens anew: without the undone edit.
  await toggleMiddleCell(page)
  await page.keyboard.press('Control+z')
  const redo = page.getByRole('button', { name: 'Redo' })
  await expect(redo).toBeEnabled()
  await app.electron.evaluate(({ Menu }) => {
    const itemOf = (menu, label) => menu.items.find((item) => item.label === label)
    const file = itemOf(Menu.getApplicationMenu(), 'File').submenu
    itemOf(file, 'Close Tab').click()
    itemOf(itemOf(file, 'Open Recent').submenu, 'ring.mazewright').click()
  })
  await expect(redo).toBeDisabled()
  await expect(page).toHaveTitle('ring.mazewright – Mazewright')
  const saved = textOf(scratch('ring.mazewright'))
  await app.saveAs(scratch('same.mazewright'))
  await expect.poll(() => textOf(scratch('same.mazewright'))).toBe(saved)
})

test('every sample opens without a remark', async ({ app }) => {
  const labels = await app.electron.evaluate(({ Menu }) => {
    const find = (menu, label) => menu.items.find((item) => item.label === label).submenu
    return find(find(Menu.getApplicationMenu(), 'File'), 'Open Sample').items.map((i) => i.label)
  })
  expect(labels).toHaveLength(readdirSync('resources/samples').length)
  for (const label of labels) await app.clickMenu('File', 'Open Sample', label)
  await expect(tabNames(app.page)).toHaveCount(labels.length + 1)
  await expect(app.page.locator('.notice')).toHaveCount(0)
})

test('Save never overwrites an imported file', async ({ launch, scratch }) => {
  writeFileSync(scratch('maze.txt'), OPEN_ROWS.join('\n'))
  const app = await launch({ files: [scratch('maze.txt')] })
  await expect(tabNames(app.page)).toHaveText(['maze.txt'])
  await toggleMiddleCell(app.page)
  await app.stubSaveDialog(scratch('maze.txt'))
  await app.clickMenu('File', 'Save')
  await expect.poll(() => savedRows(scratch('maze.txt.mazewright'))).toEqual(RING_ROWS)
  expect(textOf(scratch('maze.txt'))).toBe(OPEN_ROWS.join('\n'))
})

test('a bad file is explained, and the open level stays', async ({ app, scratch }) => {
  const monsters = [{ x: 0, y: 0, name: '<b>Ogre</b>', damage: 12 }]
  await app.open(
    writeLevelFile(scratch('bad.mazewright'), OPEN_ROWS, { monsters }),
    scratch('gone'),
  )
  await expect(app.page.getByRole('alert').getByRole('listitem')).toHaveText([
    /bad\.mazewright.*is 12; it must be 1 to 10/s,
    /gone: there is no such file/,
  ])
  await expect(tabNames(app.page)).toHaveText([/Dragon Keep/i])
})

test('a dropped file opens, in one tab whatever its name', async ({ app, scratch }) => {
  const path = writeLevelFile(scratch('a.mazewright'))
  symlinkSync(path, scratch('link.mazewright'))
  const session = await app.page.context().newCDPSession(app.page)
  const { x, y } = (await levelCanvas(app.page).boundingBox())!
  const files = [path, scratch('link.mazewright'), writeLevelFile(scratch('b.mazewright'))]
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 50, y: y + 50, data })
  }
  await expect(tabNames(app.page)).toHaveText([/Dragon Keep/i, 'a.mazewright', 'b.mazewright'])
})

test('closing the window asks about unsaved work', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('a.mazewright'))
  const app = await launch({ files: [path] })
  await toggleMiddleCell(app.page)
  await app.requestClose()
  await answer(app.page, 'Cancel')
  await expect(app.page).toHaveTitle(/^●/)
  await app.requestClose()
  await answer(app.page, 'Save')
  await app.exited()
  expect(savedRows(path)).toEqual(RING_ROWS)
})

test('a save that fails says why, and offers Save As', async ({ launch, scratch }) => {
  mkdirSync(scratch('levels'))
  const path = writeLevelFile(scratch('levels', 'a.mazewright'))
  const app = await launch({ files: [path] })
  await toggleMiddleCell(app.page)
  chmodSync(path, 0o444)
  await app.clickMenu('File', 'Save')
  await expect(app.page.getByRole('dialog')).toContainText('it is read-only')
  await answer(app.page, 'Cancel')
  expect(savedRows(path)).toEqual(OPEN_ROWS)

  rmSync(scratch('levels'), { recursive: true })
  await app.clickMenu('File', 'Save')
  await expect(app.page.getByRole('dialog')).toContainText('its folder does not exist')
  await app.stubSaveDialog(scratch('b.mazewright'))
  await answer(app.page, 'Save As…')
  await expect(app.page).toHaveTitle('b.mazewright – Mazewright')
  expect(savedRows(scratch('b.mazewright'))).toEqual(RING_ROWS)
})

test('an edit during a save stays unsaved, and a quick second save wins', async ({
  launch,
  scratch,
}) => {
  const path = writeLevelFile(scratch('a.mazewright'))
  const { page } = await launch({ files: [path] })
  // Sent in one task, so that no save can end between them.
  const pressAtOnce = (...keys: string[]) =>
    page.evaluate(async (keys) => {
      for (const key of keys) {
        dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true }))
        for (let tick = 0; tick < 20; tick++) await null
      }
    }, keys)
  await toggleMiddleCell(page)
  await pressAtOnce('s', 'z')
  await expect(page.getByTestId('announcement')).toContainText('Saved')
  expect(savedRows(path)).toEqual(RING_ROWS)
  await expect(page).toHaveTitle(/^●/)

  await pressAtOnce('s', 'y', 's')
  await expect(page).toHaveTitle('a.mazewright – Mazewright')
  await expect.poll(() => savedRows(path)).toEqual(RING_ROWS)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('the system is told of the shown file and the recent ones', async ({ app, scratch }) => {
  // Only macOS and Windows show them, so the calls are listened to.
  await app.electron.evaluate(({ app, BrowserWindow }) => {
    const told = (globalThis.told = { shown: '', recent: [] })
    BrowserWindow.getAllWindows()[0].setRepresentedFilename = (path) => (told.shown = path)
    app.addRecentDocument = (path) => told.recent.push(path)
    app.clearRecentDocuments = () => (told.recent = [])
  })
  const told = () => app.electron.evaluate(() => globalThis.told)
  const path = writeLevelFile(scratch('a.mazewright'))
  await app.open(path)
  await expect.poll(told).toEqual({ shown: path, recent: [path] })
  await app.clickMenu('File', 'Close Tab')
  await app.clickMenu('File', 'Open Recent', 'Clear Recent Files')
  await expect.poll(told).toEqual({ shown: '', recent: [] })
})

import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { PDFDocument } from '@cantoo/pdf-lib'
import { writeLevel } from '#core/formats/index'
import { generateLevel } from '#core/generate/generate'
import { expect } from './support/app'
import { test } from './support/browser'
import { answer, button, press } from './support/controls'
import { expectAccessible } from './support/editor'
import { choice, type } from './support/forms'

const sizesOf = async (bytes) =>
  (await PDFDocument.load(bytes)).getPages().map((page) => `${Math.round(page.getHeight())}`)

/** The system's print dialog cannot be driven, so the page is printed from outside once it asks. */
async function askToPrint(page) {
  await page.evaluate('window.print = () => (document.body.dataset.printing = "true"); 0')
  await answer(page, 'Print…')
  await page.locator('body[data-printing]').waitFor()
}

test('a set of mazes is made, saved as a PDF and as levels, and printed', async ({
  app,
  scratch,
}) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await app.clickMenu('Classroom', 'New Worksheet')
  await type(dialog, 'Count', '5')
  await type(dialog, 'Length from', '900')
  await expect(dialog.getByRole('alert')).toContainText('No way has a length of 900 steps')
  await type(dialog, 'Length from', '70')
  await type(dialog, 'Length to', '70')
  await expect(dialog.getByRole('status')).toHaveText('Maze 1 of 5, with a way of 70 steps')
  await answer(page, 'Generate')

  await expect(choice(dialog, 'Paper')).toBeVisible()
  await press(page, 'Escape')
  await expect(dialog).toContainText('Discard the set?')
  await press(page, 'Escape')

  await type(dialog, 'Title', 'Лабиринты 迷路')
  await choice(dialog, 'Paper').selectOption('A4')
  await choice(dialog, 'To a page').selectOption('4')
  await button(page, 'Next page').click()
  await expect(dialog.getByRole('status')).toHaveText('Page 2 of 4')
  await expectAccessible(page)
  async function save(label, name) {
    await app.stubSaveDialog(scratch(name))
    await answer(page, label)
    await expect.poll(() => existsSync(scratch(name))).toBe(true)
    await expect(dialog).toContainText(`Saved ${name}`)
    return readFileSync(scratch(name))
  }
  expect(await sizesOf(await save('Save as PDF…', 'a.pdf'))).toEqual(Array(4).fill('842'))
  expect(Object.keys(unzipSync(await save('Save Levels…', 'a.zip')))).toHaveLength(5)

  await askToPrint(page)
  const printed = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return (await webContents.printToPDF({ preferCSSPageSize: true })).toString('base64')
  })
  expect(await sizesOf(printed)).toHaveLength(4)
  await expect(page.locator('.printed')).toHaveCount(0)
  await press(page, 'Escape')
  await expect(dialog).toHaveCount(0)
})

test('a browser prints and saves a level, and prints an SVG on one page', async ({
  startWeb,
  scratch,
}) => {
  const web = await startWeb()
  const page = await web.open()
  await press(page, 'Ctrl+p')
  await choice(page, 'Paper').selectOption('Letter')
  await askToPrint(page)
  expect(await sizesOf(await page.pdf({ preferCSSPageSize: true }))).toEqual(['792', '792'])

  await page.evaluate('window.showSaveFilePicker = undefined')
  await press(page, 'Ctrl+p')
  const download = page.waitForEvent('download')
  await answer(page, 'Save as PDF…')
  expect(await sizesOf(readFileSync(await (await download).path()))).toEqual(['792', '792'])

  const tall = generateLevel({ width: 41, height: 91 }, { algorithm: 'prim', seed: 1 })
  writeFileSync(scratch('tall.svg'), writeLevel(tall, 'svg').bytes)
  const picture = await web.context.newPage()
  await picture.goto(pathToFileURL(scratch('tall.svg')).href)
  expect(await sizesOf(await picture.pdf({ format: 'A4' }))).toHaveLength(1)
})

import { expect, test } from './support/app'
import { answer, pick, press, rowsOf, showPanel } from './support/controls'
import { clickCell, dragCells, levelCanvas } from './support/editor'
import { textOf } from './support/level-files'

async function fillIn(page, fields) {
  for (const [name, text] of Object.entries(fields)) {
    await page.getByRole('textbox', { name, exact: true }).fill(text)
  }
}

test('the steps of the tutorial make the Undercroft sample', async ({ app, scratch }) => {
  const { page } = app
  await press(page, 'Ctrl+n')
  await fillIn(page, { Name: 'Undercroft', Width: '40', Height: '30' })
  await answer(page, 'Create')
  await app.clickMenu('Level', 'Generate')
  await page.getByLabel('Algorithm').selectOption('Rooms')
  await fillIn(page.getByRole('dialog'), { Seed: '7', 'Loops %': '50' })
  await page.getByLabel('At the edge').uncheck()
  await page.getByLabel('Difficulty').selectOption('None')
  await answer(page, 'Generate')
  await expect(rowsOf(page, 'Heroes')).toHaveCount(1)

  await press(page, 'l 3')
  await dragCells(page, [
    [3, 27],
    [15, 27],
  ])
  await press(page, 'm')
  await clickCell(page, [10, 27])
  await fillIn(page, { Name: 'Warden', Damage: '8' })
  await press(page, 'Enter Escape g')
  await fillIn(page, { Amount: '25' })
  await clickCell(page, [2, 27])
  await press(page, 'Ctrl+1')
  await rowsOf(page, 'Heroes').click()
  await fillIn(page, { Name: 'Wren', Noise: '0.2', Health: '44' })

  const path = scratch('undercroft.mazewright')
  await app.saveAs(path)
  await expect.poll(() => textOf(path)).toBe(textOf('resources/samples/undercroft.mazewright'))

  await levelCanvas(page).focus()
  await press(page, 'q')
  const verdict = page.getByTestId('verdict')
  const place = async (name, cell) => {
    await pick(page, name)
    await clickCell(page, cell)
  }
  await place('Yellow door', [33, 7])
  await expect(verdict).toHaveText(/Cannot be won/)
  await place('Yellow key', [3, 27])
  await expect(verdict).toHaveText(/Can be won/)
  await place('Gate', [33, 6])
  await expect(verdict).toHaveText(/Cannot be won/)
  await press(page, 'w')
  await dragCells(page, [
    [10, 27],
    [33, 6],
  ])
  await expect(page.getByTestId('signal-sentence')).toHaveText(
    'When Warden is dead, the gate opens and stays open.',
  )
  await expect(verdict).toHaveText(/Can be won/)
})

test('the sample dungeons have no problems', async ({ app }) => {
  const { page } = app
  await showPanel(page, 'Problems')
  for (const name of ['Sea Caves', 'Sun Temple', 'Undercroft']) {
    await app.clickMenu('File', 'Open Sample', name)
    await expect(page.locator('[aria-current=true]')).toHaveText(name)
    await expect(page.getByText('No problems')).toBeVisible()
  }
})

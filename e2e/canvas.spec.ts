import { expect, test } from './support/app'
import {
  clickCell,
  expectCell,
  hoverCell,
  levelCanvas,
  nextFrame,
  pointOfCell,
} from './support/editor'
import { openRows, writeLevelFile } from './support/level-files'

const RING = ['1111', '1001', '1111']

test('the status bar shows the cell, and its moves on request', async ({ launch, scratch }) => {
  const { page } = await launch({ files: [writeLevelFile(scratch('ring.mazewright'), RING)] })
  await expectCell(page, [1, 1], '(1, 1) closed')
  await page.getByRole('button', { name: 'Mark Moves' }).click()
  await expectCell(page, [1, 2], '(1, 2) open · moves: (0, 2), (2, 2)')
})

test('pan, zoom, the minimap and go to cell', async ({ launch, scratch }) => {
  const { page } = await launch({
    files: [writeLevelFile(scratch('field.mazewright'), openRows(40, 20))],
  })
  const status = page.getByTestId('cell-status')
  const minimap = page.getByRole('img', { name: 'Minimap' })
  const [x, y] = await pointOfCell(page, [30, 5])
  await page.mouse.move(x, y)
  await expect(minimap).toBeHidden()

  await page.keyboard.down('Control')
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -120)
  await page.keyboard.up('Control')
  await expect(minimap).toBeVisible()
  await expect(status).toHaveText('(30, 5) open')

  await page.keyboard.down('Space')
  await page.mouse.down()
  await page.mouse.move(x - 150, y + 40)
  await page.mouse.up()
  await page.keyboard.up('Space')
  await expect(status).toHaveText('(30, 5) open')
  await page.mouse.wheel(0, 200)
  await expect(status).not.toHaveText('(30, 5) open')

  await minimap.click({ position: { x: 10, y: 10 } })
  await levelCanvas(page).hover()
  await expect(status).toHaveText('(2, 2) open')

  await page.keyboard.press('Control+l')
  await page.keyboard.type('40 3\n')
  await expect(page.getByRole('alert')).toContainText('outside the level')
  await page.getByRole('textbox', { name: 'Cell' }).fill('39, 19')
  await page.keyboard.press('Enter')
  await expect(status).toHaveText('(39, 19) open')
  await expect(levelCanvas(page)).toBeFocused()

  await page.keyboard.press('Control+/')
  await expect(minimap).toBeHidden()
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

test('each tab has its own history, and the list goes to any step', async ({ launch, scratch }) => {
  const files = ['a', 'b'].map((name) => writeLevelFile(scratch(`${name}.mazewright`), RING))
  const { page } = await launch({ files })
  const tabs = page.getByRole('navigation', { name: 'Open levels' })
  await expect(tabs.getByRole('button', { name: /^b\.maze/ })).toHaveAttribute(
    'aria-current',
    'true',
  )
  for (const x of [0, 1, 2]) await clickCell(page, [x, 0])
  await page.getByRole('tab', { name: 'History' }).click()
  const steps = page.getByRole('listbox', { name: 'History' }).getByRole('option')
  await steps.nth(1).click()
  await expectCell(page, [0, 0], '(0, 0) closed')
  await expectCell(page, [1, 0], '(1, 0) open')

  await tabs.getByRole('button', { name: /^a\.maze/ }).click()
  await expect(steps).toHaveText(['Start'])
  await page.keyboard.press('Control+PageDown')
  await steps.nth(3).click()
  await expectCell(page, [2, 0], '(2, 0) closed')
})

for (const ratio of [1, 1.5, 2]) {
  test(`the canvas is sharp at a pixel ratio of ${ratio}`, async ({ launch, scratch }) => {
    const files = [writeLevelFile(scratch('stripes.mazewright'), Array(40).fill('10'.repeat(50)))]
    const { page } = await launch({ files, flags: [`--force-device-scale-factor=${ratio}`] })
    await hoverCell(page, [0, 0])
    await page.keyboard.press('Control+g')
    await nextFrame(page)
    const seen = await levelCanvas(page).evaluate((canvas: HTMLCanvasElement) => {
      const middle = [(canvas.width >> 1) - 50, canvas.height >> 1, 100, 1] as const
      const { data } = canvas.getContext('2d')!.getImageData(...middle)
      return {
        ratio: devicePixelRatio,
        stretch: Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio),
        colors: new Set(new Uint32Array(data.buffer)).size,
      }
    })
    // Wall and floor, with no blend between them.
    expect(seen).toMatchObject({ ratio, colors: 2 })
    expect(seen.stretch).toBeLessThan(1)
  })
}

test('going to a cell that can be seen leaves the view alone', async ({ launch, scratch }) => {
  const files = [writeLevelFile(scratch('field.mazewright'), openRows(40, 30))]
  const { page } = await launch({ files, size: { width: 1024, height: 640 } })
  await page.keyboard.press('Control+l')
  await page.keyboard.type('39 29\n')
  await expect(page.getByTestId('cell-status')).toHaveText('(39, 29) open')
  await expectCell(page, [0, 0], '(0, 0) open')
})

// Drives the editor's canvas with real pointer input, and reads what the window shows.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, type Page } from '@playwright/test'
import { fitView, project } from '#drawing/view'

export type XY = [x: number, y: number]

export const levelCanvas = (page: Page) => page.getByRole('application', { name: 'Level' })

export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))

/** The middle of a cell on the page, while the level is fitted to the canvas. */
export async function pointOfCell(page: Page, [x, y]: XY): Promise<XY> {
  await nextFrame(page)
  const box = (await levelCanvas(page).boundingBox())!
  const [width, height] = (await page.getByTestId('level-size').innerText()).split('×').map(Number)
  const viewport = { ...box, ratio: await page.evaluate(() => devicePixelRatio) }
  const { cell, left, top } = project(fitView({ width, height }, viewport), viewport)
  const { ratio } = viewport
  return [box.x + (left + (x + 0.5) * cell) / ratio, box.y + (top + (y + 0.5) * cell) / ratio]
}

export async function hoverCell(page: Page, cell: XY) {
  await page.mouse.move(...(await pointOfCell(page, cell)))
}

/** From a text such as "0,0 3,1". */
export const cellsIn = (text: string) =>
  text.split(' ').map((cell) => cell.split(',').map(Number) as XY)

/** Presses on the first cell, jumps to each of the others, and lets go. */
export async function dragCells(page: Page, way: XY[] | string, button: 'left' | 'right' = 'left') {
  const cells = typeof way === 'string' ? cellsIn(way) : way
  await hoverCell(page, cells[0])
  await page.mouse.down({ button })
  for (const cell of cells.slice(1)) await hoverCell(page, cell)
  await page.mouse.up({ button })
}

export const clickCell = (page: Page, cell: XY, button?: 'left' | 'right') =>
  dragCells(page, [cell], button)

/** Checks what the status bar says of a cell. */
export async function expectCell(page: Page, cell: XY, text: string | RegExp) {
  await hoverCell(page, cell)
  await expect(page.getByTestId('cell-status')).toHaveText(text)
}

/** A level opens fitted to the canvas, with the brush in hand. */
export const toggleMiddleCell = (page: Page) => levelCanvas(page).click()

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
)

/** Fails on any serious or critical axe finding in the page as it is, light or dark. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate('typeof axe === "undefined"')) await page.evaluate(`${axeSource}; 0`)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
    expect(findings, `axe findings, ${colorScheme}`).toEqual([])
  }
}

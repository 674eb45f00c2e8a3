// In the real app: how soon live balance answers an edit, and whether painting stays smooth.
import type { Page } from '@playwright/test'
import { BEHAVIORS } from '#core/level/hero'
import type { Level } from '#core/level/level'
import { showPanel } from '../e2e/support/controls'
import { hoverCell, type XY } from '../e2e/support/editor'
import type { App } from '../e2e/support/launch'
import { inApp, writeInto } from './in-app'
import { figure, percentile, report } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'

const EDITS = 7
const STROKES = 4
const GOAL_MILLISECONDS = 250

async function openInBalance(app: App, folder: string, level: Level, name: string): Promise<void> {
  await app.open(writeInto(folder, level, name))
  await app.page.getByRole('navigation').getByText(name).waitFor({ timeout: 120_000 })
  await showPanel(app.page, 'Balance')
  await freshFigures(app.page)
}

const freshFigures = (page: Page) =>
  page.locator('[data-stale=false]').waitFor({ timeout: 120_000 })

/** From the press that makes an edit to the frame that has figures for it. */
async function timeEdit(page: Page): Promise<{ milliseconds: number; runs: number }> {
  const watcher = await page.evaluateHandle(() => {
    const odds = document.querySelector<HTMLElement>('[data-testid=odds]')!
    let pressed = 0
    addEventListener('pointerdown', (event) => (pressed = event.timeStamp), { once: true })
    const answer = new Promise<{ milliseconds: number; runs: number }>((resolve) => {
      const observer = new MutationObserver(() => {
        if (odds.dataset.stale === 'true') return
        observer.disconnect()
        const runs = Number(/from ([\d,]+)/.exec(odds.textContent)![1].replaceAll(',', ''))
        requestAnimationFrame(() => resolve({ milliseconds: performance.now() - pressed, runs }))
      })
      observer.observe(odds, { attributeFilter: ['data-stale'] })
    })
    return { answer }
  })
  await page.mouse.down()
  await page.mouse.up()
  return watcher.evaluate(({ answer }) => answer)
}

function wallOf({ maze }: Level): XY {
  const { x, y } = maze.positionOf(maze.cells.indexOf(0, maze.cells.length / 2 + maze.width / 2))
  return [x, y]
}

async function reportFirstFigures(app: App, folder: string): Promise<void> {
  for (const behavior of BEHAVIORS.filter((behavior) => behavior !== 'expert')) {
    const level = benchmarkDungeon({ behavior })
    await openInBalance(app, folder, level, behavior)
    await hoverCell(app.page, wallOf(level))
    const edits = []
    for (let edit = 0; edit < EDITS; edit++) edits.push(await timeEdit(app.page))
    const times = edits.map(({ milliseconds }) => milliseconds)
    const runs = percentile(
      edits.map(({ runs }) => runs),
      0.5,
    )
    const median = percentile(times, 0.5)
    const verdict = median <= GOAL_MILLISECONDS ? 'met' : 'MISSED'
    report(
      `edit to first live figures, ${behavior}`,
      `${figure(median)} ms from ${runs} runs (aim ${GOAL_MILLISECONDS} ms: ${verdict}; slowest ${figure(Math.max(...times))} ms)`,
    )
  }
}

/** The milliseconds between frames during a few strokes, with pauses that let batches start. */
async function framesOfPainting(page: Page, { width, height }: Level): Promise<number[]> {
  const gaps: number[] = []
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const row = Math.floor((height * (stroke + 1)) / (STROKES + 2))
    await hoverCell(page, [width / 8, row])
    const frames = await page.evaluateHandle(() => {
      const record = { times: [] as number[], isOver: false }
      requestAnimationFrame(function tick(time) {
        record.times.push(time)
        if (!record.isOver) requestAnimationFrame(tick)
      })
      return record
    })
    await page.mouse.down()
    for (let part = 2; part < 8; part++) await hoverCell(page, [(part * width) / 8, row])
    await page.mouse.up()
    const times = await frames.evaluate((record) => ((record.isOver = true), record.times))
    gaps.push(...times.slice(1).map((time, index) => time - times[index]))
    await page.waitForTimeout(900)
  }
  return gaps
}

async function reportPainting(app: App, folder: string, level: Level, name: string): Promise<void> {
  const live = app.page.getByLabel('Live')
  await openInBalance(app, folder, level, name)
  const withLive = percentile(await framesOfPainting(app.page, level), 0.95)
  await live.uncheck()
  const without = percentile(await framesOfPainting(app.page, level), 0.95)
  await live.check()
  report(
    `95th percentile frame of painting, ${name}`,
    `${figure(withLive)} ms with live balance, ${figure(without)} ms without`,
  )
}

await inApp(async (app, folder) => {
  await reportFirstFigures(app, folder)
  for (const [name, plan] of [
    ['64×64', {}],
    ['100,000 heroes', { side: 1024, heroes: 100_000 }],
    ['4096×4096', { side: 4096 }],
  ] as const)
    await reportPainting(app, folder, benchmarkDungeon(plan), name)
})

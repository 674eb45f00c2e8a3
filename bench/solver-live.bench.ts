// In the real app: how soon the verdict on each sample, and on levels with movers and blocks, follows an edit.
import { copyFileSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Page } from '@playwright/test'
import { CLOSED } from '#core/maze/maze'
import { showPanel } from '../e2e/support/controls'
import { hoverCell, type XY } from '../e2e/support/editor'
import type { App } from '../e2e/support/launch'
import { levelAt, writeLevelFile } from '../e2e/support/level-files'
import { PROJECT_FOLDER } from '../scripts/project'
import { inApp } from './in-app'
import { figure, percentile, report } from './measure'

const SAMPLES = join(PROJECT_FOLDER, 'resources/samples')
const FIXTURES = join(PROJECT_FOLDER, 'src-core/analysis/solver/fixtures')
const EDITS = 8
/** Long enough for a longer search to begin, which the next edit must cancel. */
const PAUSE_MILLISECONDS = 600

/** 12 × 12 cells: four blocks on four plates open the gate to the exit. */
function writeBlockRoom(path: string): string {
  const rows = [
    '############',
    '#@.........#',
    '#..B....P..#',
    '#....#.....#',
    '#.B..#..P..#',
    '#..........#',
    '#...B...##.#',
    '#.#....P...#',
    '#.#.B......#',
    '#......P.#G#',
    '#........#>#',
    '############',
  ]
  const all = (mark: string, fields = {}) =>
    rows.flatMap((row, y) => [...row].flatMap((it, x) => (it === mark ? { x, y, ...fields } : [])))
  const cells = rows.map((row) => row.replace(/[^#]/g, '1').replaceAll('#', '0'))
  return writeLevelFile(path, cells, {
    version: 3,
    heroes: all('@', { name: 'Ada', health: 10 }),
    exits: all('>'),
    blocks: all('B'),
    plates: all('P', { heavy: true, sends: 'a' }),
    gates: all('G', { when: '!a' }),
  })
}

/** A cell that the brush can flip: a wall holds nothing. */
function firstWall(path: string): XY {
  const { maze } = levelAt(path)
  const { x, y } = maze.positionOf(Math.max(0, maze.cells.indexOf(CLOSED)))
  return [x, y]
}

/** From the press that makes an edit to the frame that shows a verdict on it. */
async function timeEdit(page: Page): Promise<number> {
  const watcher = await page.evaluateHandle(() => {
    const chip = document.querySelector('[data-testid=verdict]')!
    let pressed = 0
    addEventListener('pointerdown', (event) => (pressed = event.timeStamp), { once: true })
    const answer = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const isOpen = chip.textContent.includes('Not known') && chip.ariaBusy === 'true'
        if (isOpen || chip.classList.contains('stale')) return
        observer.disconnect()
        requestAnimationFrame(() => resolve(performance.now() - pressed))
      })
      observer.observe(chip, { attributeFilter: ['aria-busy', 'class'] })
    })
    return { answer }
  })
  await page.mouse.down()
  await page.mouse.up()
  return watcher.evaluate(({ answer }) => answer)
}

async function reportVerdict(app: App, path: string, goal: number): Promise<void> {
  const { page } = app
  await app.open(path)
  await page.getByRole('navigation').getByText(basename(path)).waitFor()
  await showPanel(page, 'Solver')
  await page.locator('[data-testid=verdict][aria-busy=false]').waitFor()
  await page.keyboard.press('Control+/')
  await hoverCell(page, firstWall(path))
  const times: number[] = []
  for (let edit = 0; edit < EDITS; edit++) {
    times.push(await timeEdit(page))
    await page.waitForTimeout(PAUSE_MILLISECONDS)
  }
  const median = percentile(times, 0.5)
  const met = median <= goal ? 'met' : 'MISSED'
  report(
    basename(path),
    `${figure(median)} ms (goal ${goal} ms: ${met}; slowest ${figure(Math.max(...times))} ms)`,
  )
}

await inApp(async (app, folder) => {
  function copied(from: string, file: string): string {
    copyFileSync(join(from, file), join(folder, file))
    return join(folder, file)
  }
  for (const name of ['patrols', 'chaser'])
    await reportVerdict(app, copied(FIXTURES, `${name}.mazewright`), 100)
  await reportVerdict(app, writeBlockRoom(join(folder, 'block-room.mazewright')), 100)
  for (const file of readdirSync(SAMPLES).filter((name) => name.endsWith('.mazewright')))
    await reportVerdict(app, copied(SAMPLES, file), 250)
})

import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { runBatch } from '#core/simulation/batch/run-batch'
import { closestPoint } from '#core/sweep/closest'
import { runSweep } from '#core/sweep/sweep'
import { Simulation } from '#core/simulation/simulation'
import { formatShare } from '../src-renderer/analyze/balance/wording'
import { expect, test as base } from './support/app'
import { expectOdds, overlayValue } from './support/balance'
import { button, rowsOf, showPanel, tabNames } from './support/controls'
import { clickCell, expectAccessible, expectCell, hoverCell } from './support/editor'
import { levelAt, textOf, writeLevelFile } from './support/level-files'
import { heroRows } from './support/runs'

const BATCH = { runs: 2000, seed: 7 }

// A guarded way along the top, and a safe one along the bottom.
const ROWS = ['1111111', '1000001', '1111111', '0000000']
const CONTENTS = {
  gold: [[0, 0, 4], [], [0, 0, 0, 0, 0, 9]],
  monsters: [
    { x: 3, y: 0, name: 'Ogre', damage: 7 },
    { x: 1, y: 0, name: 'Rat', damage: 2 },
  ],
  heroes: [
    { x: 0, y: 1, name: 'Ada', health: 5 },
    { x: 1, y: 2, name: '=1+1', health: 20 },
  ],
  exits: [{ x: 6, y: 1 }],
}

const test = base.extend({
  balance: async ({ launch, scratch }, use) => {
    const path = writeLevelFile(scratch('two ways.mazewright'), ROWS, CONTENTS)
    const app = await launch({ files: [path], size: { width: 1024, height: 640 } })
    const level = levelAt(path)
    const report = await runBatch(level, { ...BATCH, countCells: true })
    await showPanel(app.page, 'Balance')
    await app.page.getByLabel('Runs', { exact: true }).fill(String(BATCH.runs))
    await app.page.getByLabel('Seed').fill(String(BATCH.seed))
    await app.page.keyboard.press('Enter')
    await expectOdds(app.page, report)
    await use({ app, page: app.page, level, report })
  },
})

function withWall(level, [x, y]) {
  const changed = level.clone()
  changed.maze.cell(x, y).open = false
  return changed
}

test('the odds follow an edit and its undo, against a baseline', async ({ balance }) => {
  const { page, level, report } = balance
  await button(page, 'Pin').click()
  await clickCell(page, [4, 2])
  const after = await runBatch(withWall(level, [4, 2]), BATCH)
  const [from, to] = [report, after].map(({ headline }) => formatShare(headline.mean))
  expect(to).not.toBe(from)
  await expectOdds(page, after)
  await expect(page.getByTestId('headline')).toHaveText(`${from} → ${to}`)
  await expectAccessible(page)

  await page.keyboard.press('Control+z')
  await expectOdds(page, report)
  await button(page, 'Clear Baseline').click()
  await expect(page.getByTestId('headline')).toHaveText(from)
})

test('a baseline outlives a restart, and leaves no file once it is cleared', async ({
  balance,
  launch,
}) => {
  const { app, page, report } = balance
  const stored = () =>
    readdirSync(join(app.dataFolder, 'recovery')).filter((name) =>
      /^baseline-.*journal$/.test(name),
    )
  await button(page, 'Pin').click()
  await clickCell(page, [4, 2])
  await page.keyboard.press('Control+s')
  await expect(page).toHaveTitle(/^two ways/)
  await app.requestClose()
  await app.exited()
  expect(stored()).toHaveLength(1)

  const again = (await launch({ dataFolder: app.dataFolder })).page
  await expect(tabNames(again)).toHaveCount(1)
  await again.getByLabel('Runs', { exact: true }).fill(String(BATCH.runs))
  await again.getByLabel('Seed').fill(String(BATCH.seed))
  await again.keyboard.press('Enter')
  await expect(again.getByTestId('headline')).toContainText(
    `${formatShare(report.headline.mean)} →`,
  )
  await button(again, 'Clear Baseline').click()
  await expect.poll(stored).toEqual([])
})

test('the odds follow a stroke before it ends', async ({ balance: { page, level } }) => {
  await hoverCell(page, [4, 2])
  await page.mouse.down()
  await hoverCell(page, [3, 2])
  await expectOdds(page, await runBatch(withWall(withWall(level, [4, 2]), [3, 2]), BATCH))
  await page.mouse.up()
})

test('without Live, figures go stale until a batch is run', async ({ balance }) => {
  const { page, level } = balance
  await page.getByLabel('Live').uncheck()
  await clickCell(page, [4, 2])
  await expect(page.getByTestId('odds')).toContainText('Out of date')
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('out of date')
  await expect(button(page, 'Worst')).toBeDisabled()
  await rowsOf(page, 'Deadliest monsters').first().click()
  await expect(page.getByText('from before the last edit').first()).toBeVisible()
  await button(page, 'Dismiss').click()
  await button(page, 'Run Batch').click()
  await expectOdds(page, await runBatch(withWall(level, [4, 2]), BATCH))

  await page.getByLabel('Runs', { exact: true }).fill('100000000')
  await page.keyboard.press('Enter')
  await button(page, 'Run Batch').click()
  await expect(page.getByRole('progressbar', { name: 'Batch' })).toBeVisible()
  await expect(page.getByTestId('odds')).toHaveAttribute('data-stale', 'false')
  await button(page, 'Stop Batch').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  await expect(page.getByTestId('odds')).toContainText('Stopped short of 100,000,000 runs')
  await expect(page.getByText('Stopped short')).toHaveAttribute('title', /the batch was stopped/)
})

test('an edit cancels a run that would last for minutes', async ({ launch, scratch }) => {
  const count = 2000
  // Each hero has a walled-off row, so none ever meets another or leaves.
  const rows = Array.from({ length: 2 * count }, (_, y) => (y % 2 ? '0000' : '1111'))
  const heroes = Array.from({ length: count }, (_, row) => {
    return { x: 0, y: 2 * row, name: `Hero ${row}`, health: 1 }
  })
  const contents = { heroes, rules: { maxTurns: 10_000_000 } }
  const { page } = await launch({
    files: [writeLevelFile(scratch('a.mazewright'), rows, contents)],
  })
  await showPanel(page, 'Balance')
  await expect(page.getByText('Playing the first runs')).toBeVisible()
  await page.getByRole('tab', { name: 'Level' }).click()
  await page.getByLabel(/turn/i).fill('5')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Most runs ran out of turns')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'survival' })).toBeVisible()
})

test('overlays read out the value under the pointer', async ({ balance: { page, report } }) => {
  const { visits, collected } = report.cells
  await hoverCell(page, [0, 0])
  const turns = Number((visits[0] / BATCH.runs).toPrecision(2))
  await expect(overlayValue(page)).toHaveText(`${turns} turns a run here`)
  await button(page, 'Gold Found').click()
  await hoverCell(page, [2, 0])
  await expect(overlayValue(page)).toContainText(formatShare(collected[2] / BATCH.runs))
  await page.keyboard.press('Alt+0')
  await expect(overlayValue(page)).toBeHidden()
})

test('an example and a bar each open that very run', async ({ balance }) => {
  const { page, level, report } = balance
  async function expectRun(seed) {
    await expect(page.getByLabel('Speed')).toBeVisible()
    await expect(page.getByLabel('Seed', { exact: true })).toHaveValue(String(seed))
    await page.getByLabel('Speed').selectOption('Fastest')
    const result = new Simulation(level, seed).run()
    await expect(page.getByTestId('run-end')).toContainText(`Ended on turn ${result.turns}:`)
    await expect(heroRows(page)).toContainText(
      result.heroes.map(({ fate }) => new RegExp(fate, 'i')),
    )
    await showPanel(page, 'Balance')
  }

  await button(page, 'Worst').click()
  await expectRun(report.examples.worst)
  const bar = report.histograms.gold.at(-1)
  await page.getByRole('button', { name: `${bar.from} gold:` }).click()
  await expectRun(bar.seed)

  await page.getByRole('toolbar', { name: 'Runs by gold' }).getByRole('button').first().focus()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expectRun(report.histograms.gold.filter(({ count }) => count > 0)[1].seed)
})

test('a death opens at its turn, while a plain click still paints', async ({ balance }) => {
  const { page, level, report } = balance
  const [{ x, y, seed }] = report.deadliest
  const simulation = new Simulation(level, seed)
  while (!simulation.events.some(({ type }) => type === 'slain')) simulation.step()
  async function expectDeath() {
    await expect(page.getByTestId('run-title')).toHaveText(`Ada dies at (${x}, ${y})`)
    await expect(page.getByTestId('run-turn')).toContainText(`Turn ${simulation.turn} of`)
    await expect(page.getByLabel('Seed', { exact: true })).toHaveValue(String(seed))
    await page.keyboard.press('Escape')
    await showPanel(page, 'Balance')
  }

  await button(page, 'Deaths').click()
  await button(page, 'Replay a Death').click()
  await clickCell(page, [x, y])
  await expectDeath()
  await hoverCell(page, [x, y])
  await page.keyboard.press('k')
  await expectDeath()
  await rowsOf(page, 'Deadliest monsters').filter({ hasText: 'Ogre' }).click()
  await expectDeath()

  await clickCell(page, [4, 2])
  await expectCell(page, [4, 2], /closed/)
})

test('a sweep offers the closest value, and applies it as one edit', async ({ balance }) => {
  const { page, level, report } = balance
  const subject = { kind: 'monsters', key: 'damage', indexes: [0] }
  const points = await runSweep(level, subject, { seed: BATCH.seed, runs: 1000 })
  const { value, headline } = closestPoint(points, 1, 7)
  expect(value).not.toBe(7)

  await page.getByRole('radio', { name: 'Sweep' }).check()
  await page.getByLabel('Vary').selectOption("Ogre's damage")
  await page.getByLabel('Target %').fill('100')
  await button(page, 'Sweep').click()
  await expect(page.getByTestId('sweep-offer')).toHaveText(
    `${value} is closest: escape ${formatShare(headline.mean)}`,
  )
  await expect(page.getByRole('progressbar')).toBeHidden()
  await expect(page.getByText('100% is out of reach: no value gives more')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Apply').click()
  await expectCell(page, [3, 0], new RegExp(`Ogre, damage ${value}$`))
  await expect(button(page, 'Apply')).toBeDisabled()

  await page.keyboard.press('Control+z')
  await expect(button(page, 'Undo')).toBeDisabled()
  await page.getByRole('radio', { name: 'Odds' }).check()
  await expectOdds(page, report)
})

test('the CSV on disk has every run of the batch', async ({ balance, scratch }) => {
  const { app, page, level } = balance
  let expected = ''
  await runBatch(level, { ...BATCH, onCsv: (text) => void (expected += text) })
  await app.stubSaveDialog(scratch('runs.csv'))
  await button(page, 'Export Runs as CSV…').click()
  await expect(page.getByText('Saved runs.csv').first()).toBeVisible()
  expect(textOf(scratch('runs.csv'))).toBe(expected)
  expect(expected).toContain(`"'=1+1"`)
})

test('a worker that dies leaves a message and a way on', async ({ balance }) => {
  const { page, report } = balance
  await page.getByLabel('Runs', { exact: true }).fill('100000000')
  await page.keyboard.press('Enter')
  await button(page, 'Stop Batch').click()
  await button(page, 'Run Batch').click()
  await expect(page.getByRole('progressbar', { name: 'Batch' })).toBeVisible()
  const worker = page.workers().find((worker) => worker.url().includes('batch'))
  await worker.evaluate('void setTimeout(() => reportError(new Error("out of luck")))')
  await expect(page.getByRole('alert').filter({ hasText: 'The batch failed' })).toContainText(
    'out of luck',
  )
  await page.getByLabel('Runs', { exact: true }).fill(String(BATCH.runs))
  await page.keyboard.press('Enter')
  await expectOdds(page, report)
})

test('Deadliest tells namesakes apart, and counts the clashes', async ({ launch, scratch }) => {
  const hero = (x, health) => ({ x, y: 0, name: 'Ada', health })
  const path = writeLevelFile(scratch('cells.mazewright'), ['10101'], {
    monsters: [0, 2].map((x) => ({ x, y: 0, name: 'Rat', damage: 2 })),
    heroes: [hero(0, 1), hero(2, 1), hero(4, 1), hero(4, 2)],
  })
  const { page } = await launch({ files: [path] })
  await showPanel(page, 'Balance')
  await expect(rowsOf(page, 'Deadliest monsters')).toHaveText([/Rat \(0, 0\)/, /Rat \(2, 0\)/])
  await expect(page.getByText('Clashes: 33% of deaths')).toBeVisible()
})

import { readFileSync, writeFileSync } from 'node:fs'
import { readLevel } from '#core/formats/index'
import { END_DESCRIPTIONS } from '#core/simulation/outcome'
import { Simulation } from '#core/simulation/simulation'
import { expect, test } from './support/app'
import { rowsOf } from './support/controls'
import { clickCell, expectAccessible, expectCell, levelCanvas } from './support/editor'
import { writeLevelFile } from './support/level-files'
import { expectResult, expectTurn, heroRows, runToEnd } from './support/runs'

const GATEHOUSE = 'resources/samples/gatehouse.mazewright'

const simulate = (path, seed) => new Simulation(readLevel(readFileSync(path)).level, seed)

/** Ada collects on turn 1, fights on turn 3 and is slain on turn 6. */
const writeCorridor = (path) =>
  writeLevelFile(path, ['11111111', '11111111'], {
    gold: [[0, 5]],
    monsters: [
      { x: 3, y: 0, name: 'Rat', damage: 2 },
      { x: 6, y: 0, name: 'Ogre', damage: 9 },
    ],
    heroes: [{ x: 0, y: 0, name: 'Ada', health: 10, behavior: 'script', script: 'ddddddd' }],
  })

test('a run ends as the core says it does for the seed', async ({ launch }) => {
  const { page } = await launch({ files: [GATEHOUSE] })
  await page.getByRole('separator', { name: 'Size of Sandbox' }).press('ArrowUp')
  await expect(rowsOf(page, 'Heroes at the start')).toHaveCount(3)
  await expectAccessible(page)

  for (const seed of [7, 4294967295]) {
    await page.getByLabel('Seed', { exact: true }).fill(String(seed))
    await runToEnd(page)
    const result = simulate(GATEHOUSE, seed).run()
    await expectResult(page, result)
    await expect(page.getByTestId('run-end')).toContainText(END_DESCRIPTIONS[result.end])
  }

  await page.getByRole('button', { name: 'New Random Seed' }).click()
  await expectTurn(page, 0)
  const seed = Number(await page.getByLabel('Seed', { exact: true }).inputValue())
  await runToEnd(page)
  await expectResult(page, simulate(GATEHOUSE, seed).run())
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

test('the timeline steps, jumps and goes to a log line', async ({ launch, scratch }) => {
  const { page } = await launch({ files: [writeCorridor(scratch('corridor.mazewright'))] })
  await expectCell(page, [1, 0], /5 gold/)
  await page.keyboard.press('F6')
  await expectTurn(page, 1)
  await expectCell(page, [1, 0], '(1, 0) open')

  for (const [key, turn] of [
    ['F8', 3],
    ['F8', 6],
    ['Shift+F8', 3],
    ['Shift+F6', 2],
    ['Shift+F5', 0],
  ] as const) {
    await page.keyboard.press(key)
    await expectTurn(page, turn)
  }
  await expectCell(page, [1, 0], /5 gold/)

  await expect(rowsOf(page, 'Log')).toContainText(['collects 5 gold', 'kills Rat', 'but dies'])
  await rowsOf(page, 'Log').last().click()
  await expect(heroRows(page)).toContainText(['Slain'])
  await expect(page.getByTestId('run-end')).toHaveText('Ended on turn 6: the hero died')
  await page.keyboard.press('ArrowUp')
  await expectTurn(page, 3)

  await clickCell(page, [3, 0])
  await expect(heroRows(page)).toHaveAttribute('aria-selected', 'true')
  await expectAccessible(page)
})

test('a click never edits a run, and an edit ends it', async ({ launch, scratch }) => {
  const { page } = await launch({ files: [writeCorridor(scratch('corridor.mazewright'))] })
  const turn = page.getByTestId('run-turn')
  await clickCell(page, [7, 1])

  for (const key of ['Escape', 'b', 'Control+z']) {
    await page.keyboard.press('F6')
    await clickCell(page, [4, 1])
    await expectTurn(page, 1)
    await page.keyboard.press(key)
    await expect(turn).toBeHidden()
    await expectCell(page, [4, 1], '(4, 1) open')
    await expectCell(page, [1, 0], /5 gold/)
  }

  await runToEnd(page)
  await clickCell(page, [4, 1])
  await expect(turn).toBeHidden()
  await expectCell(page, [4, 1], '(4, 1) open')
  await clickCell(page, [4, 1])
  await expectCell(page, [4, 1], '(4, 1) closed')
})

test('each tab keeps its run', async ({ launch, scratch }) => {
  const app = await launch({ files: [writeCorridor(scratch('corridor.mazewright'))] })
  const { page } = app
  await expectCell(page, [1, 0], /5 gold/)
  await page.keyboard.press('F6')
  await app.open(writeLevelFile(scratch('empty.mazewright'), ['111']))
  await expect(page.getByText('Press H to place a hero')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Run', exact: true })).toBeDisabled()
  await expectAccessible(page)

  await page.keyboard.press('Control+PageUp')
  await clickCell(page, [4, 1])
  await expectTurn(page, 1)
  await expectCell(page, [4, 1], '(4, 1) open')
})

test('a million turns scrub, and the view follows a hero', async ({ launch, scratch }) => {
  const side = 600
  const path = writeLevelFile(scratch('long.mazewright'), Array(side).fill('1'.repeat(side)), {
    heroes: [{ x: 300, y: 300, name: 'Ada', health: 10 }],
    rules: { maxTurns: 1_000_000 },
  })
  const { page } = await launch({ files: [path] })
  await runToEnd(page)
  await heroRows(page).click()

  for (const turn of [3, 987_654, 123_456]) {
    const simulation = simulate(path, 1)
    while (simulation.turn < turn) simulation.step()
    await page.getByRole('slider', { name: 'Turn' }).fill(String(turn))
    await expectTurn(page, turn)

    await levelCanvas(page).hover()
    const middle = (await page.getByTestId('cell-status').innerText()).match(/\d+/g).map(Number)
    const { x, y } = simulation.hero(0)
    expect(Math.hypot(middle[0] - x, middle[1] - y)).toBeLessThan(15)
  }
})

test('a Walk file lists its answers, and a click plays a case', async ({ launch, scratch }) => {
  const path = scratch('cases.txt')
  writeFileSync(path, '3\n3 5\n4 0\nd w s s s a\n2 7\n0 0\nddsd\n9000 9000\n8999 0\nsda\n')
  const { page } = await launch({ files: [path] })
  const cases = rowsOf(page, 'Walk cases')
  await expect(cases.locator('strong')).toHaveText(['3 2', '3 1', '8998 1'])

  await cases.nth(1).click()
  await expect(page.getByTestId('level-size')).toHaveText('7 × 2')
  await expect(page.getByTestId('run-end')).toHaveText('Ended on turn 4: every script is used up')
  await expect(page.getByTestId('run-summary')).toHaveText('Player at (3, 1)')
  await expect(page).toHaveTitle('cases.txt – Mazewright')

  await cases.nth(2).click()
  await expect(page.getByText(/Case 3 is too large to be played: .*4,096/).first()).toBeVisible()
  await expect(page.getByTestId('level-size')).toHaveText('7 × 2')
  await expectAccessible(page)
})

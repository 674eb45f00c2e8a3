import { parsePlayer } from '#core/level/player'
import { runBatchAs } from '#core/players/play-as'
import { levelWithout } from '#core/players/without'
import { formatAmount, formatShare, twoDigits } from '../src-renderer/analyze/balance/wording'
import { expect, test as base } from './support/app'
import { overlayValue } from './support/balance'
import { answer, button, press, rowsOf, showPanel, tabNames } from './support/controls'
import { clickCell, expectAccessible, hoverCell } from './support/editor'
import { levelAt, readJson, writeLevelFile } from './support/level-files'
import { heroRows } from './support/runs'

const BATCH = { runs: 300, seed: 1 }
// The ogre wears a hero down on the upper way, and the rat finishes it.
const ROWS = ['1111111', '1000001', '1111111', '0000000']
const CONTENTS = {
  version: 2,
  gold: [[0, 0, 4]],
  monsters: [
    { x: 1, y: 0, name: 'Ogre', damage: 8 },
    { x: 4, y: 0, name: 'Rat', damage: 3 },
  ],
  traps: [{ x: 3, y: 2, damage: 1 }],
  heroes: [
    { x: 0, y: 1, name: 'Ada', health: 10 },
    { x: 0, y: 1, name: 'Bo', health: 20 },
  ],
  exits: [{ x: 6, y: 1 }],
  rules: { maxTurns: 100 },
}

const test = base.extend({
  players: async ({ launch, scratch }, use) => {
    const path = writeLevelFile(scratch('two ways.mazewright'), ROWS, CONTENTS)
    const wider = ROWS.map((row) => `${row}0`)
    const other = writeLevelFile(scratch('no ogre.mazewright'), wider, {
      ...CONTENTS,
      monsters: [],
    })
    const { page } = await launch({ files: [other, path], size: { width: 1024, height: 640 } })
    await expect(tabNames(page)).toHaveCount(2)
    await showPanel(page, 'Balance')
    await page.getByLabel('Runs', { exact: true }).fill(String(BATCH.runs))
    await page.keyboard.press('Enter')
    await page.getByRole('radio', { name: 'Players' }).check()
    await use({ page, path, level: levelAt(path) })
  },
})

const reportAs = (level, name) => runBatchAs(level, parsePlayer(name), BATCH)

const rowOf = (page, name) =>
  rowsOf(page, 'Odds of each player').filter({ has: page.getByText(name, { exact: true }) })

/** Live batches stop on time, so a slow machine gets its exact figures only by asking. */
async function expectRow(page, level, name) {
  await press(page, 'Ctrl+Shift+B')
  const { heroes, turns } = await reportAs(level, name)
  const [{ escape, death, gold, health }] = heroes
  const figures = [
    ...[escape, death].map(({ mean }) => formatShare(mean)),
    ...[gold, turns, health].filter(Boolean).map(({ mean }) => formatAmount(mean)),
  ]
  await expect(rowOf(page, name).locator('.estimate')).toHaveText(
    figures.map((figure) => new RegExp(`^${figure} ±`)),
  )
}

test('a row is added, saved and undone, and filters the overlays and replays', async ({
  players: { page, path, level },
}) => {
  await expectRow(page, level, 'collector')
  await button(page, 'Add').click()
  await page.getByLabel('Noise').last().selectText()
  await page.keyboard.type('0.35\n')
  await expect(rowOf(page, 'runner:0.35')).toHaveAttribute('aria-selected', 'true')
  await expectRow(page, level, 'runner:0.35')
  await expectAccessible(page)
  await press(page, 'Ctrl+s')
  await expect.poll(() => readJson(path).players).toEqual([parsePlayer('runner:0.35')])

  await rowOf(page, 'runner:0.35').click()
  await rowOf(page, 'runner:0.35').click()
  await press(page, 'Delete')
  await expect(rowOf(page, 'runner:0.35')).toHaveCount(0)
  await press(page, 'Ctrl+z')
  await expectRow(page, level, 'runner:0.35')

  await rowOf(page, 'collector').click()
  await expect(overlayValue(page)).toHaveText('turns a run, as collector')
  await hoverCell(page, [2, 2])
  await expect(overlayValue(page)).toHaveText('never visited')
  await rowsOf(page, 'Deadliest monsters').filter({ hasText: 'Rat' }).click()
  await expect(page.getByTestId('run-title')).toHaveText('Ada dies at (4, 0), as collector')
  await expect(heroRows(page)).toHaveCount(1)
  await press(page, 'Escape')
  await showPanel(page, 'Balance')
  await button(page, 'as collector').click()
  await expect(page.getByText('Clashes: ')).toBeVisible()
})

test('the harm of each monster, and other versions, are judged on the same seeds', async ({
  players: { page, level },
}) => {
  await rowOf(page, 'runner').click()
  await page.getByRole('radio', { name: 'Why' }).check()
  await press(page, 'Ctrl+Shift+B')
  const { harm, headline } = await reportAs(level, 'runner')
  const [ogre] = harm
  expect([ogre.name, ogre.slew]).toEqual(['Ogre', 0])
  expect((await reportAs(levelWithout(level, ogre), 'runner')).headline.mean).toBe(1)
  await expect(rowsOf(page, 'Harm of each monster and trap')).toHaveText([
    new RegExp(`Ogre.*${formatAmount(ogre.dealt)}\\s*Slays 0%\\s*Without it 100% \\+`),
    /Rat/,
    /Trap.*no change/,
  ])
  await expect(page.getByRole('img', { name: /mean health/ })).toBeVisible()
  await expectAccessible(page)

  const verdict = page.getByTestId('baseline-verdict')
  await button(page, 'Compare with Another Version…').click()
  await page.getByLabel('Baseline').selectOption('The tab no ogre.mazewright')
  await answer(page, 'Compare')
  await expect(verdict).toHaveText('Harder than no ogre.mazewright')
  await expect(page.getByTestId('headline')).toHaveText(`100% → ${formatShare(headline.mean)}`)
  await hoverCell(page, [4, 0])
  await expect(overlayValue(page)).toHaveText(
    `+${twoDigits(100 - 100 * headline.mean)} deaths in 100 runs here`,
  )

  await button(page, 'Clear Baseline').click()
  await clickCell(page, [5, 0])
  await button(page, 'Compare with Another Version…').click()
  await answer(page, 'Compare')
  await expect(verdict).toHaveText('Easier than the saved file')
  await page.getByRole('radio', { name: 'Players' }).check()
  await expect(rowOf(page, 'runner').locator('.change.clear').first()).toContainText('▲')
  await press(page, 'Ctrl+z')
  await expect(verdict).toHaveText('Same odds as the saved file')
})

test('a level of heavy plates is judged by the runs that clear it', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('store.mazewright'), ['1111', '1111'], {
    version: 3,
    heroes: [{ x: 0, y: 0, name: 'Ada', health: 10 }],
    blocks: [{ x: 1, y: 0 }],
    plates: [{ x: 3, y: 0, heavy: true }],
    rules: { maxTurns: 30 },
  })
  const { page } = await launch({ files: [path] })
  await showPanel(page, 'Balance')
  await expect(page.getByRole('heading', { name: 'cleared' })).toBeVisible()
  await expect(page.getByTestId('headline')).toHaveText(/^\d\d%$/)
  await page.getByRole('radio', { name: 'Players' }).check()
  await expect(page.getByTitle('Cleared the level')).toBeVisible()
  await page.getByRole('radio', { name: /^Tune/ }).check()
  for (const measure of ['par', 'cleared']) {
    await button(page, 'Add a Target').click()
    await expect(page.getByLabel('Measure', { exact: true }).last()).toHaveValue(measure)
  }
})

import { fileURLToPath } from 'node:url'
import { expect, test } from './support/app'
import { overlayValue } from './support/balance'
import { button, press, rowsOf, showPanel } from './support/controls'
import { clickCell, expectAccessible, hoverCell } from './support/editor'
import { writeLevelFile, writePuzzle } from './support/level-files'

const fixture = (name) =>
  fileURLToPath(new URL(`../src-core/analysis/solver/fixtures/${name}.mazewright`, import.meta.url))

// One key, and two doors: the left one wastes it.
const ROWS = ['0000000', '1111111', '0000000']
const CONTENTS = {
  version: 2,
  heroes: [{ x: 2, y: 1, name: 'Ada', health: 10 }],
  items: [{ x: 3, y: 1, key: 'red' }],
  doors: [1, 4].map((x) => ({ x, y: 1, key: 'red' })),
  exits: [{ x: 6, y: 1 }],
}

test('the verdict, a soft lock, progression and hints follow the level', async ({
  launch,
  scratch,
}) => {
  const { page } = await launch({
    files: [writeLevelFile(scratch('a.mazewright'), ROWS, CONTENTS)],
  })
  const verdict = page.getByTestId('verdict')
  const advice = page.getByTestId('play-advice')

  await test.step('a click on a soft lock plays it', async () => {
    await expect(verdict).toHaveText('Can be won, but has a soft lock')
    await showPanel(page, 'Problems')
    await rowsOf(page, 'Problems').filter({ hasText: 'red door at (1, 1)' }).click()
    await expect(page.getByTestId('run-title')).toHaveText('Soft lock')
    await expect(page.getByTestId('run-summary')).toContainText('Ada at (1, 1)')
    await press(page, 'Escape')
  })

  await test.step('a hint holds while it is followed, and a loss until it is taken back', async () => {
    await press(page, 'F7 h')
    await expect(advice).toHaveText('Go right. This way wins in 4 steps.')
    await press(page, 'd')
    await expect(advice).toHaveText('Go right. This way wins in 3 steps.')
    await press(page, 'a a')
    await expect(advice).toHaveText(
      'The level can no longer be won. There is no key for the red door at (4, 1).',
    )
    await expectAccessible(page)
    await press(page, 'Backspace')
    await button(page, 'Hint').click()
    await expect(advice).toHaveText('Go right. This way wins in 4 steps.')
    await press(page, 'Escape')
  })

  await test.step('an edit and its undo change the verdict and the best play', async () => {
    const shortest = page.getByRole('group', { name: 'Shortest win' })
    await verdict.click()
    await expect(shortest).toContainText('4 steps')
    await clickCell(page, [5, 1])
    await expect(verdict).toHaveText('Cannot be won')
    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(
      'No way leads from Ada',
    )
    await expect(shortest).toContainText(/cannot get out alive\s*proven/)
    await press(page, 'Control+z')
    await expect(shortest).toContainText('4 steps')
  })

  await button(page, 'Progression').click()
  await hoverCell(page, [5, 1])
  await expect(overlayValue(page)).toHaveText(/^\d: the red door at \(4, 1\) adds 3 cells$/)
})

test('a long search shows its best so far, and can be canceled', async ({ launch }) => {
  const { page } = await launch({ files: [fixture('tower-10')] })
  const safest = page.getByRole('group', { name: 'Safest way out' })
  await page.keyboard.press('Control+Shift+L')
  await expect(safest).toContainText(/health left.*best found/)
  await button(page, 'Cancel').click()
  await expect(button(page, 'Search Longer')).toBeVisible()
  await expect(safest).toContainText(/health left.*best found/)
})

test('patrols are proven, and a play past a chaser is no sure way', async ({ launch }) => {
  const app = await launch({ files: [fixture('patrols')] })
  const { page } = app
  const shortest = page.getByRole('group', { name: 'Shortest win' })
  await expect(page.getByTestId('verdict')).toHaveText('Can be won')
  await showPanel(page, 'Solver')
  await expect(shortest).toContainText(/steps\s*proven/)
  await expect(page.getByTestId('perfect-odds')).toBeHidden()
  await expect(page.getByTestId('study')).toBeHidden()

  await app.open(fixture('chaser'))
  await expect(page.getByTestId('perfect-odds')).toHaveText('A perfect player wins for sure.')
  await expect(shortest).toContainText('no sure way')
  await button(shortest, 'Watch').click()
  await expect(page.getByTestId('run-summary')).toContainText('Wick at (5, 7)')
})

test('a puzzle is studied, hinted at, and lost by a wrong push', async ({ launch, scratch }) => {
  const { page } = await launch({ files: [writePuzzle(scratch('puzzle.mazewright'))] })
  const advice = page.getByTestId('play-advice')
  await showPanel(page, 'Solver')
  await expect(page.getByRole('group', { name: 'Shortest win' })).toContainText(
    /6 moves, 2 pushes\s*proven/,
  )
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(
    'No soft lock for Ada: no move but a push',
  )
  await expect(page.getByTestId('study')).toContainText(
    /\d+% of \d+ reachable positions.*Sword at \(0, 0\)/,
  )
  await expectAccessible(page)

  await button(page, 'Lost Cells').click()
  await hoverCell(page, [2, 0])
  await expect(overlayValue(page)).toContainText('no block gets from here')
  await button(page, 'Not Needed').click()
  await hoverCell(page, [0, 0])
  await expect(overlayValue(page)).toContainText('some win does without Sword')

  await showPanel(page, 'Problems')
  await rowsOf(page, 'Problems').filter({ hasText: 'marked as needed' }).click()
  await expect(page.getByTestId('run-title')).toHaveText('A win that skips what is needed')
  await expect(page.getByTestId('run-summary')).toContainText('Ada at (7, 2)')

  await press(page, 'Escape F7 h')
  await expect(advice).toHaveText('Push right. This way wins in 6 steps.')
  await press(page, 's d w')
  await expect(advice).toContainText('The level can no longer be won.')
})

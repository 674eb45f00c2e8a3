import { formatMeasure } from '#core/tune/standing'
import { tuneLevel } from '#core/tune/tune'
import { withTweaks } from '#core/tune/tweak'
import { expect, test } from './support/app'
import { button, press, rowsOf, showPanel, tabNames } from './support/controls'
import { expectAccessible } from './support/editor'
import { levelAt, readJson, writeLevelFile, writePuzzle } from './support/level-files'

const ROWS = ['1111111', '1010101', '1111111', '1010101', '1111111']
const MONSTERS = [
  [2, 0, 'Rat', 2],
  [4, 0, 'Bat', 3],
  [1, 2, 'Imp', 4],
  [3, 2, 'Ogre', 6],
  [5, 2, 'Orc', 5],
  [3, 4, 'Troll', 7],
]
const CONTENTS = {
  monsters: MONSTERS.map(([x, y, name, damage]) => ({ x, y, name, damage })),
  heroes: [{ x: 0, y: 0, name: 'Ada', health: 30, behavior: 'runner' }],
  exits: [{ x: 6, y: 4 }],
}
const BUDGET = 60_000

test('targets are set, tuned for, applied as one undo and saved', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('halls.mazewright'), ROWS, CONTENTS)
  const other = writeLevelFile(scratch('other.mazewright'), ['11'], {})
  const { page } = await launch({ files: [other, path], size: { width: 1024, height: 640 } })
  await expect(tabNames(page)).toHaveCount(2)
  const type = async (field, text) => {
    await field.clear()
    await field.pressSequentially(text)
    await field.press('Enter')
  }
  const target = page.getByRole('group', { name: 'Target 1' })
  const results = page.getByRole('region', { name: /^Result/ })
  const note = page.getByTestId('tune-note')
  const saved = async () => {
    await press(page, 'Control+s')
    await expect(page).not.toHaveTitle(/^●/)
    return levelAt(path)
  }

  await showPanel(page, 'Balance')
  await type(page.getByLabel('Runs', { exact: true }), '2000')
  await page.getByRole('radio', { name: 'Tune' }).check()
  await expect(button(page, 'Tune')).toBeDisabled()
  await button(page, 'Add a Target').click()
  await type(target.getByLabel('Noise'), '0.35')
  await type(target.getByLabel('Wanted'), '55')
  await expect(target.getByTestId('standing')).toHaveText(/100%\s+missed/)
  await expect(page.getByRole('radio', { name: 'Tune 0/1' })).toBeChecked()
  await saved()
  await expect
    .poll(() => levelAt(path).targets)
    .toEqual([{ player: 'runner:0.35', measure: 'escape', value: 0.55 }])
  const level = levelAt(path)

  // The search outlasts a change of tab, and its workers give what one thread does.
  await page.getByLabel('Places').check()
  await type(page.getByLabel('Budget'), String(BUDGET))
  await button(page, 'Tune').click()
  await tabNames(page).first().click()
  const tuning = await tuneLevel(level, { seed: 1, runs: BUDGET, change: ['numbers', 'places'] })
  await tabNames(page).last().click()
  await expect(results.getByTestId('standing')).toHaveText(
    tuning.results.map(
      ({ standings: [{ estimate }] }) => new RegExp(formatMeasure('escape', estimate.mean)),
    ),
    { timeout: 60_000 },
  )
  await expect(results).toHaveCount(3)
  await expect(note).toContainText('Every target is met')
  await expectAccessible(page)

  // One result takes the place of another, and one undo takes it back.
  const numbersOf = ({ monsters, heroes, exits }) => JSON.stringify([monsters, heroes, exits])
  await results.nth(0).getByRole('button', { name: 'Apply' }).click()
  await results.nth(1).getByRole('button', { name: 'Apply' }).click()
  await expect(results.nth(1).getByRole('button', { name: 'Applied' })).toBeDisabled()
  await expect(target.getByTestId('standing')).not.toContainText('100%')
  await saved()
  await expect
    .poll(() => numbersOf(levelAt(path)))
    .toBe(numbersOf(withTweaks(level, tuning.results[1].changes)))
  await press(page, 'Control+z')
  await saved()
  await expect.poll(() => numbersOf(levelAt(path))).toBe(numbersOf(level))

  // Results hold only for the level that they were found on.
  await type(target.getByLabel('Wanted'), '40')
  await expect(note).toContainText('The level has changed')
  await expect(results.first().getByRole('button', { name: 'Apply' })).toBeDisabled()

  // Only the selected hero may change. A long search can be canceled.
  await page.getByLabel('Only the selection').check()
  await expect(button(page, 'Tune')).toBeDisabled()
  await button(page, 'Side Panel').click()
  await page.getByRole('option', { name: /Ada/ }).first().click()
  await page.getByLabel('Places').uncheck()
  await button(page, 'Tune').click()
  await expect(results.first().getByRole('listitem')).toHaveText([/^Ada at \(0, 0\): health 30/], {
    timeout: 60_000,
  })
  await page.getByLabel('Only the selection').uncheck()
  await page.getByLabel('Walls').check()
  await type(page.getByLabel('Budget'), '1000000000')
  await target.getByLabel('Measure').selectOption('gold')
  await button(page, 'Tune').click()
  await expect(page.getByRole('progressbar', { name: 'Tuning' })).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(button(page, 'Tune')).toBeEnabled()
  await expect(results).toHaveCount(0)

  // A sweep goes by the chosen player, and can vary its noise.
  await page.getByRole('radio', { name: 'Players' }).check()
  await page.getByRole('option', { name: /^runner:0.35/ }).click()
  await page.getByRole('radio', { name: 'Sweep' }).check()
  await page.getByLabel('Vary').selectOption("The runner's noise")
  await type(page.getByLabel('Runs each'), '20')
  await button(page, 'Sweep').click()
  await expect(page.getByTestId('sweep-offer')).toHaveText('0.35 is closest: escape 100%')
})

test('a miss says that luck was refused, and luck can be allowed', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('luck.mazewright'), ['11111'], {
    version: 2,
    monsters: [{ x: 2, y: 0, name: 'Bat', damage: 2, maxDamage: 9 }],
    heroes: [{ x: 0, y: 0, name: 'Ada', health: 12, behavior: 'runner' }],
    exits: [{ x: 4, y: 0 }],
    targets: [{ player: 'runner', measure: 'escape', value: 0.5 }],
  })
  const { page } = await launch({ files: [path], size: { width: 1024, height: 640 } })
  await showPanel(page, 'Balance')
  await page.getByRole('radio', { name: 'Tune' }).check()
  await page.getByLabel('Budget').fill('40000')
  await page.getByLabel('Budget').press('Enter')
  await button(page, 'Tune').click()
  await expect(page.getByTestId('tune-note')).toContainText('Allow luck', { timeout: 60_000 })
  await page.getByLabel('Allow luck').check()
  await button(page, 'Tune').click()
  await expect(page.getByTestId('tune-note')).toContainText('is met', { timeout: 60_000 })
  await expect(page.getByRole('region', { name: 'Result 1' })).toContainText('A win needs luck')
})

test('a puzzle offers the expert, and is tuned to a longer par', async ({ launch, scratch }) => {
  const path = writePuzzle(scratch('puzzle.mazewright'))
  const { page } = await launch({ files: [path], size: { width: 1024, height: 640 } })
  const target = page.getByRole('group', { name: 'Target 1' })
  const results = page.getByRole('region', { name: /^Result/ })
  await showPanel(page, 'Balance')
  await button(page, 'Try the Expert').click()
  await expect(page.getByTestId('headline')).toHaveText('100%')
  await page.getByRole('radio', { name: 'Players' }).check()
  await expect(rowsOf(page, 'Odds of each player').first()).toContainText(/expert.*100%/)
  await button(page, 'as expert').click()

  await page.getByRole('radio', { name: 'Tune' }).check()
  await button(page, 'Add a Target').click()
  await expect(target.getByTestId('standing')).toHaveText(/6\s+missed/)
  await target.getByLabel('Wanted').fill('12')
  await target.getByLabel('Wanted').press('Enter')
  await expect(page.getByLabel('Walls', { exact: true })).toBeChecked()
  await button(page, 'Tune').click()
  await expect(results.getByTestId('standing')).toHaveText(Array(3).fill(/12\s+met/), {
    timeout: 60_000,
  })
  await expectAccessible(page)
  await button(results.first(), 'Apply').click()
  await expect(target.getByTestId('standing')).toHaveText(/12\s+met/)
  await press(page, 'Control+s')
  await expect
    .poll(() => readJson(path).targets)
    .toEqual([{ player: 'expert', measure: 'par', value: 12 }])
})

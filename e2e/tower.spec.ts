import { runBatch } from '#core/simulation/batch/run-batch'
import { formatAmount, formatShare } from '../src-renderer/analyze/balance/wording'
import { expect, test } from './support/app'
import { button, press, rowsOf, showPanel } from './support/controls'
import { expectAccessible, expectCell, levelCanvas } from './support/editor'
import { levelAt, writeLevelFile } from './support/level-files'
import { expectTurn, heroRows } from './support/runs'

const ROWS = ['11111011111', '10001010101', '11111011111']
const TOWER = {
  version: 2,
  rules: { ranges: 'wide', maxTurns: 300 },
  floors: [
    { name: 'Cellar', x: 0, y: 0, width: 5, height: 3 },
    { name: 'Roof', x: 6, y: 0, width: 5, height: 3 },
  ],
  heroes: [{ x: 1, y: 0, name: 'Ada', health: 200, attack: 5, behavior: 'collector', noise: 0.5 }],
  items: [
    { x: 0, y: 0, key: 'red' },
    { x: 3, y: 0, name: 'Sword', attack: 5 },
  ],
  doors: [{ x: 2, y: 0, key: 'red' }],
  portals: [{ x: 4, y: 0, to: { x: 6, y: 0 } }],
  traps: [{ x: 7, y: 0, name: 'Spikes', damage: 60 }],
  monsters: [
    { x: 9, y: 0, name: 'Ogre', damage: 30, health: 30 },
    { x: 0, y: 2, name: 'Bat', damage: 250, movement: 'patrol', route: 'ddaa' },
  ],
  exits: [{ x: 10, y: 0 }],
}

test('a tower is played to a win and a death, and balanced', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('tower.mazewright'), ROWS, TOWER)
  const { page } = await launch({ files: [path] })
  const [status, outcome] = [page.getByTestId('play-status'), page.getByTestId('play-outcome')]
  const gear = heroRows(page).getByTestId('gear')
  async function expectInMiddle(floor) {
    await levelCanvas(page).hover()
    await expect(page.getByText(new RegExp(`^\\(\\d+, 1\\).* ${floor}`))).toBeVisible()
  }

  await expectCell(page, [0, 2], /Bat/)
  await press(page, 'F7 d')
  await expect(page.getByTestId('play-keys')).toContainText('is locked: Ada has no red key')
  await press(page, 'a')
  await expect(gear).toHaveText(/attack 5\s+defense 0\s+1 red key/)
  await press(page, 'd d d')
  await expect(gear).toHaveText(/attack 10.*No keys/)
  await expectInMiddle('Cellar')
  await press(page, 'd d d d')
  await expect(status).toHaveText('Ada · Roof · 80 health · 0 gold')
  await expectInMiddle('Roof')
  await press(page, 'd')
  await expect(outcome).toContainText(/You won\s*Ada escaped in 10 turns, with 80 health/)
  await expect(rowsOf(page, 'Log').last()).toContainText('Ada escapes')
  await expectAccessible(page)

  await button(page, 'Play Again').click()
  await expectTurn(page, 0)
  await expectInMiddle('Cellar')
  await press(page, 'a s . s')
  await expect(outcome).toContainText(/You died\s*Ada kills Bat at \(0, 2\)/)
  await press(page, 'Backspace')
  await expect(outcome).toBeHidden()
  await press(page, 'Escape')

  const { floors, deadliest } = await runBatch(levelAt(path), { runs: 10_000, seed: 1 })
  await showPanel(page, 'Balance')
  await page.getByRole('radio', { name: 'Floors' }).check()
  await expect(rowsOf(page, 'Odds of each floor')).toHaveText(
    floors.map(({ name, reached, health }) => {
      return new RegExp(`${name}.*${formatShare(reached.mean)} .*${formatAmount(health.mean)} `)
    }),
  )
  await expectAccessible(page)
  await expect(rowsOf(page, 'Deadliest monsters')).toContainText(deadliest.map(({ name }) => name))
  for (const slayer of ['Bat', 'Spikes']) {
    await showPanel(page, 'Balance')
    await rowsOf(page, 'Deadliest monsters').filter({ hasText: slayer }).click()
    const death = rowsOf(page, 'Log').and(page.locator('[aria-selected=true]'))
    await expect(death).toContainText(new RegExp(`${slayer}.* dies of`))
    await press(page, 'Escape')
  }

  await showPanel(page, 'Balance')
  await page.getByRole('radio', { name: 'Sweep' }).check()
  await page.getByLabel('Vary').selectOption("Spikes's damage")
  await page.getByLabel('Runs each').fill('50')
  await page.getByLabel('Target %').fill('0')
  await page.getByLabel('Up to').fill('1000')
  await button(page, 'Sweep').click()
  await expect(page.getByTestId('sweep-offer')).toHaveText(/^201 is closest:/)
})

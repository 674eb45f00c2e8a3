import { writeFileSync } from 'node:fs'
import { TERRAIN } from '#core/formats/testing/examples'
import { Simulation } from '#core/simulation/simulation'
import { expect, test } from './support/app'
import { rowsOf } from './support/controls'
import { clickCell, expectCell } from './support/editor'
import { field } from './support/forms'
import { levelAt, readJson, textOf } from './support/level-files'
import { expectResult, runToEnd } from './support/runs'

test('a newcomer opens the Terrain example, adds to it, saves, reopens and runs it', async ({
  launch,
  scratch,
}) => {
  const [example, saved] = [scratch('example.txt'), scratch('mine.mazewright')]
  writeFileSync(example, TERRAIN)
  const first = await launch()
  await first.open(example)
  await expect(first.page.getByTestId('level-size')).toHaveText('4 × 5')
  await clickCell(first.page, [1, 1])
  await clickCell(first.page, [2, 3])

  for (const [tab, button, fields] of [
    ['Monsters', 'Add monster', { Name: 'Troll', Damage: '10', x: '0', y: '3' }],
    ['Heroes', 'Add hero', { Name: 'Pip', Health: '1', x: '0', y: '4' }],
  ] as const) {
    await first.page.getByRole('tab', { name: tab }).click()
    await first.page.getByRole('button', { name: button }).click()
    for (const [name, value] of Object.entries(fields)) await field(first.page, name).fill(value)
  }
  await first.stubSaveDialog(saved)
  await first.clickMenu('File', 'Save')
  await expect(first.page).toHaveTitle(/^mine\.mazewright/)
  await first.close()

  expect(textOf(example)).toBe(TERRAIN)
  expect(readJson(saved)).toMatchObject({
    cells: ['1111', '1011', '1111', '1101', '1111'],
    monsters: [
      { name: 'Monster1' },
      { name: 'Monster2' },
      { x: 0, y: 3, name: 'Troll', damage: 10 },
    ],
    heroes: [{ name: 'Hero1' }, { x: 0, y: 4, name: 'Pip', health: 1 }],
  })

  const { page } = await launch({ files: [saved] })
  await expectCell(page, [1, 1], '(1, 1) closed · 3 gold (hidden)')
  await runToEnd(page)
  const result = new Simulation(levelAt(saved), 1).run()
  await expectResult(page, result)
  expect(result.heroes[0].gold).toBeGreaterThan(0)
  expect(result.heroes[0].health).toBeLessThan(100)
  expect(result.heroes[1].fate).toMatch(/slain|defeated/)
  await expect(rowsOf(page, 'Log').first()).toBeVisible()
})

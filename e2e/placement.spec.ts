import { expect, test } from './support/app'
import { clickCell, dragCells, expectCell, levelCanvas } from './support/editor'
import { openRows, readJson, writeLevelFile } from './support/level-files'

const ROOM = ['11111', '10111', '11111']
const rats = [
  { x: 0, y: 0, name: 'Rat 1', damage: 2, loot: 'cheese' },
  { x: 2, y: 0, name: 'Rat 2', damage: 4, loot: 'string' },
  { x: 4, y: 0, name: 'Ogre', damage: 9 },
]

test('clicks place gold, monsters, heroes and exits; drags move them', async ({
  launch,
  scratch,
}) => {
  const file = writeLevelFile(scratch('room.mazewright'), ROOM)
  const { page } = await launch({ files: [file] })
  await levelCanvas(page).focus()

  await page.keyboard.press('g')
  await clickCell(page, [0, 0])
  await dragCells(page, '0,0 2,0')
  await expectCell(page, [0, 0], '(0, 0) open')

  await page.keyboard.press('m')
  await clickCell(page, [2, 0])
  await page.getByLabel('Name').fill('Rat 1')
  await page.getByLabel('Damage', { exact: true }).and(page.locator('input')).fill('7')
  await clickCell(page, [3, 1])
  await clickCell(page, [1, 1])
  await expect(page.getByText('(1, 1) is a wall.')).toBeVisible()
  await dragCells(page, '3,1 3,2 1,1')

  await page.keyboard.press('h')
  await clickCell(page, [0, 2])
  await clickCell(page, [4, 2])
  await clickCell(page, [4, 2], 'right')
  await page.keyboard.press('o')
  await clickCell(page, [2, 0])
  await expectCell(page, [2, 0], '(2, 0) open · 5 gold · Rat 1, damage 7 · exit')

  await page.keyboard.press('Control+s')
  await expect
    .poll(() => readJson(file))
    .toMatchObject({
      gold: [[0, 0, 5]],
      monsters: [
        { x: 2, y: 0, name: 'Rat 1', damage: 7 },
        { x: 3, y: 2, name: 'Rat 2', damage: 7 },
      ],
      heroes: [{ x: 0, y: 2, name: 'Hero1', health: 100 }],
      exits: [{ x: 2, y: 0 }],
    })
})

test('a form shows errors as one types, and keeps the last good value', async ({
  launch,
  scratch,
}) => {
  const file = writeLevelFile(scratch('rats.mazewright'), ROOM, { monsters: rats })
  const { page } = await launch({ files: [file] })
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await page.getByRole('option', { name: /Rat 2/ }).click()

  const damage = page.getByRole('textbox', { name: 'Damage' })
  await damage.selectText()
  await damage.pressSequentially('12')
  await expect(page.getByRole('alert')).toHaveText('Damage is 12; it must be 1 to 10')
  await expectCell(page, [2, 0], /Rat 2, damage 4/)
  await expect(page.getByRole('img', { name: 'unsaved' })).toHaveCount(0)
  await damage.press('Escape')

  await page.getByRole('textbox', { name: 'x', exact: true }).fill('4')
  await expect(page.getByRole('alert')).toHaveText('(4, 0) already has a monster, Ogre')
  await page.getByRole('textbox', { name: 'y', exact: true }).fill('2')
  await page.keyboard.press('Enter')
  await expectCell(page, [4, 2], /Rat 2/)

  // Letters that are shortcuts elsewhere are only text here, and the word is one undo step.
  await page.getByLabel('Name').selectText()
  await page.keyboard.type('hobgoblin\n')
  await expect(page.getByRole('button', { name: 'Brush' })).toHaveAttribute('aria-pressed', 'true')
  await expectCell(page, [4, 2], /hobgoblin/)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expectCell(page, [4, 2], /Rat 2/)
})

test('several monsters are edited, duplicated and deleted together', async ({
  launch,
  scratch,
}) => {
  const file = writeLevelFile(scratch('rats.mazewright'), ROOM, { monsters: rats })
  const { page } = await launch({ files: [file] })
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await page.getByRole('option', { name: /Ogre/ }).click()
  await page.keyboard.press('Delete')

  await page.getByRole('option', { name: /Rat 1/ }).click()
  await page.getByRole('option', { name: /Rat 2/ }).click({ modifiers: ['Shift'] })
  await expect(page.getByLabel('Value of loot')).toHaveAttribute('placeholder', 'Mixed')
  await page.getByRole('textbox', { name: 'Damage' }).fill('6')
  await page.getByRole('button', { name: 'Add a property' }).click()
  await page.keyboard.type('x')
  await expect(page.getByRole('alert')).toHaveText('Mazewright uses that key itself')
  await page.keyboard.type('p')
  await page.keyboard.press('Tab')
  await page.keyboard.type('[1,2]')
  await page.getByRole('button', { name: 'Duplicate' }).click()

  await page.keyboard.press('Control+s')
  await expect
    .poll(() =>
      readJson(file).monsters.map(({ name, damage, loot, xp }) => [name, damage, loot, xp]),
    )
    .toEqual([
      ['Rat 1', 6, 'cheese', [1, 2]],
      ['Rat 2', 6, 'string', [1, 2]],
      ['Rat 3', 6, 'cheese', [1, 2]],
      ['Rat 4', 6, 'string', [1, 2]],
    ])
})

test('a list of 100,000 is searched and sorted, with few rows in the page', async ({
  launch,
  scratch,
}) => {
  const monsters = Array.from({ length: 100_000 }, (_, index) => ({
    x: index % 400,
    y: Math.floor(index / 400),
    name: `Imp ${index}`,
    damage: index === 77_777 ? 10 : 1,
  }))
  const file = writeLevelFile(scratch('horde.mazewright'), openRows(400, 250), { monsters })
  const { page } = await launch({ files: [file] })
  await page.getByRole('tab', { name: 'Monsters' }).click()
  const rows = page.getByRole('listbox', { name: 'Monsters' }).getByRole('option')

  await page.getByLabel('Sort monsters').selectOption('Damage')
  await expect(rows.first()).toContainText('Imp 77777')
  expect(await rows.count()).toBeLessThan(60)
  await page.getByLabel('Search monsters').fill('imp 99999')
  await expect(rows).toHaveText([/Imp 99999/])
  await page.getByRole('button', { name: 'Add monster' }).click()
  await expect(page.getByText('There is no free floor left.')).toBeVisible()
})

test("the level's name and rules are edited in a form", async ({ launch, scratch }) => {
  const file = writeLevelFile(scratch('room.mazewright'), ROOM)
  const app = await launch({ files: [file] })
  const { page } = app
  await page.getByRole('tab', { name: 'Level' }).click()
  await page.getByLabel('Name').fill('<b>Crypt</b>')
  await page.getByLabel('Wander').selectOption('any')
  const tie = page.getByLabel('Tie', { exact: true })
  for (let heroes = 0; heroes < 2; heroes++) {
    await expect(tie).toBeHidden()
    await app.clickMenu('Level', 'Add', 'Add Hero')
    await expect(page.getByRole('group', { name: 'Selected hero' })).toBeVisible()
    await page.getByRole('tab', { name: 'Level' }).click()
  }
  await tie.selectOption('none')
  await page.getByLabel('Max turns').fill('2,500')
  await page.keyboard.press('Control+s')
  await expect
    .poll(() => readJson(file))
    .toMatchObject({
      name: '<b>Crypt</b>',
      rules: { wander: 'any', tie: 'none', maxTurns: 2500 },
    })
})

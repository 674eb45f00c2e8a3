import { writeFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { expect } from './support/app'
import { answer, button, press, rowsOf } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, levelCanvas } from './support/editor'
import { choice, field, type } from './support/forms'
import { readJson } from './support/level-files'

const tab = (page, name) => page.getByRole('tab', { name, exact: true })
const formOf = (page) => page.getByRole('group', { name: /^Selected/ })
const stairs = (a, b) => [
  { ...a, to: b },
  { ...b, to: a },
]

test('a Mixed field that is emptied or stepped changes nothing', async ({ edit }) => {
  const monsters = [4, 3, 9].map((n, x) => ({ x, y: 0, name: 'Rat', damage: n, health: n }))
  const { page, expectSaved } = await edit('....', { version: 2, monsters })
  await tab(page, 'Monsters').click()
  await rowsOf(page, 'Monsters').first().click()
  await press(page, 'Ctrl+a')
  await type(formOf(page), 'Health', '5')
  await press(page, 'Backspace Enter ArrowUp')
  await type(formOf(page), 'Name', 'Bat\n')
  await expectSaved(null, { monsters: monsters.map((each) => ({ ...each, name: 'Bat' })) })
})

test('a hidden route is not saved, yet comes back; F9 works in a field', async ({
  edit,
  scratch,
}) => {
  const { page, expectSaved } = await edit('....', {
    monsters: [{ x: 1, y: 0, name: 'Rat', damage: 1 }],
    heroes: [{ x: 0, y: 0, name: 'Ann', health: 9 }],
  })
  const form = formOf(page)
  await tab(page, 'Monsters').click()
  await rowsOf(page, 'Monsters').click()
  await form.getByRole('button', { name: 'More' }).click()
  await choice(form, 'Movement').selectOption('Patrol')
  await type(form, 'Route', 'da\n')
  await expectSaved(null, { version: 2 })
  await choice(form, 'Movement').selectOption('Still')
  await expectSaved(null, { version: 1 })
  expect(readJson(scratch('level.mazewright')).monsters[0]).not.toHaveProperty('route')
  await choice(form, 'Movement').selectOption('Patrol')
  await expect(field(form, 'Route')).toHaveValue('da')

  await press(page, 'F6')
  const speed = choice(page, 'Speed')
  const notch = Number(await speed.inputValue())
  await speed.press('F9')
  await expect(speed).toHaveValue(String(notch + 1))
})

test('a type keeps its picture, and its pick outlives an undone rename', async ({
  edit,
  scratch,
}) => {
  const { app, page, expectSaved } = await edit('.... ....')
  const isFigure = (at) => Math.hypot((at % 128) - 64, (at >> 7) - 64) < 50
  const data = new Uint8Array(4 * 128 * 128).map((_, at) => (isFigure(at >> 2) ? 200 : 0))
  writeFileSync(scratch('one.png'), encode({ width: 128, height: 128, data }))
  const dialog = page.getByRole('dialog', { name: /type/ })
  await app.clickMenu('Level', 'Types', 'New Type…')
  await type(dialog, 'Name', 'Green door')
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Own PNG…').last().click()
  await (await chooser).setFiles(scratch('one.png'))
  await expect(field(page, 'Width')).toHaveValue('128')
  await button(page, 'Use').click()
  await choice(dialog, 'Kind').selectOption('Door')
  await type(dialog, 'Key', 'green')
  await answer(page, 'Create')

  await app.clickMenu('Level', 'Types', 'Show All')
  await page.getByTitle('Edit this type').click()
  await type(dialog, 'Name', 'Gate\n')
  await expectSaved(null, { types: [{ name: 'Gate', picture: expect.stringMatching(/^data/) }] })
  await press(page, 'Ctrl+z')
  await clickCell(page, [1, 1])
  await expectSaved(null, { doors: [{ type: 'Green door' }] })

  await tab(page, 'Things').click()
  await type(formOf(page), 'Key', 'yellow\n')
  await expect(field(formOf(page), 'Name')).toHaveValue('Yellow door')
  await button(page, 'Reset to the type').click()
  await expectSaved(null, { doors: [{ name: 'Green door', key: 'green' }] })
})

test('cut stairs are joined after a flip of the level, and copied after an undo', async ({
  edit,
}) => {
  const [a, b] = [
    { x: 0, y: 0 },
    { x: 2, y: 2 },
  ]
  const { page, expectSaved } = await edit('....... ....... .......', {
    version: 2,
    portals: stairs(a, b),
  })
  async function paste(x) {
    await press(page, 'Ctrl+v')
    await expect(page.getByText('Click or press Enter to put it down')).toBeVisible()
    await clickCell(page, [x + 1, 1])
  }
  await press(page, 'r')
  await dragCells(page, '1,1 0,0')
  await press(page, 'Ctrl+x')
  await expectSaved(null, { portals: [b] })
  await press(page, 'Ctrl+a x')
  await paste(2)
  await expectSaved(null, { portals: stairs({ x: 4, y: 2 }, { x: 2, y: 0 }) })
  await press(page, 'Ctrl+z Ctrl+z Ctrl+z')
  await paste(4)
  await expectSaved(null, { portals: [...stairs(a, b), { x: 4, y: 0, to: b }] })
})

test('a rotated floor finds room of its own', async ({ edit }) => {
  const floors = [0, 4].map((x) => ({ name: `At ${x}`, x, y: 0, width: 3, height: 6 }))
  const portals = stairs({ x: 0, y: 0 }, { x: 5, y: 1 })
  const { page, expectSaved } = await edit(Array(6).fill('...#...').join(' '), {
    version: 2,
    floors,
    portals,
  })
  await page.getByText('At 0', { exact: true }).click()
  await button(page, 'Select Floor').click()
  await levelCanvas(page).press('z')
  await expectSaved(null, {
    floors: [{ width: 6, height: 3 }, floors[1]],
    portals: [{}, { x: 5, y: 1 }],
  })
  await button(page, 'Duplicate Floor').click()
  await expectSaved(null, { portals: [{}, {}, { name: 'Stairs', to: { x: 5, y: 1 } }] })
})

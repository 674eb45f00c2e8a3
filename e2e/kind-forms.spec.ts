import { expect } from './support/app'
import { answer, press, rowsOf } from './support/controls'
import { test } from './support/editing'
import { expectAccessible } from './support/editor'
import { choice, field, type } from './support/forms'

const ann = { x: 0, y: 0, name: 'Ann', health: 40 }
const bob = { x: 0, y: 2, name: 'Bob', health: 0 }
const tab = (page, name) => page.getByRole('tab', { name, exact: true })

test('the larger rules unfold from a plain level, and never leave it unsavable', async ({
  edit,
}) => {
  const { page, expectSaved } = await edit('..... .#.#. .....', {
    heroes: [ann, bob],
    monsters: [{ x: 2, y: 0, name: 'Ogre', damage: 6 }],
    exits: [{ x: 4, y: 2 }],
    gold: [[0, 0, 12]],
  })
  const form = page.getByRole('group', { name: 'Selected monster' })
  const fight = page.getByTestId('fight-cost')
  await tab(page, 'Monsters').click()
  await rowsOf(page, 'Monsters').click()
  await expect(form.locator('input, select')).toHaveCount(4)
  await expect(fight).toHaveText('Ann loses 6 of 40 health.')

  await test.step('60 as a damage lifts the ranges, as one undo', async () => {
    await type(form, 'Damage', '60')
    await press(page, 'Tab Enter')
    await expect(fight).toHaveText('Ann loses 60 of 40 health, and dies.')
    await expectSaved(null, { version: 2, rules: { ranges: 'wide' }, monsters: [{ damage: 60 }] })
    await press(page, 'Ctrl+z')
    await expectSaved(null, { version: 1, monsters: [{ damage: 6 }] })
    await press(page, 'Ctrl+y')
  })

  await test.step('values must go together, and some can be emptied', async () => {
    await form.getByRole('button', { name: 'More' }).click()
    await type(form, 'Max damage', '50\n')
    await expect(form.getByRole('alert')).toHaveText(
      'Max damage is 50; it must be at least its damage, 60',
    )
    await type(form, 'Max damage', '70\n')
    await type(form, 'Health', '3\n')
    await choice(form, 'Movement').selectOption('Patrol')
    await type(form, 'Route', 'da\n')
    await expectAccessible(page)
    await field(form, 'Max damage').selectText()
    await press(page, 'Delete Enter')
    await expect(fight).toHaveText('Ann loses 120 of 40 health in 2 strikes, and dies.')
    await expectSaved(null, { monsters: [{ health: 3, movement: 'patrol', route: 'da' }] })
  })

  await test.step('the fight is that of the hero selected last', async () => {
    await tab(page, 'Heroes').click()
    await rowsOf(page, 'Heroes').last().click()
    await tab(page, 'Monsters').click()
    await rowsOf(page, 'Monsters').click()
    await expect(fight).toContainText('Bob loses')
  })

  await test.step('a rule that the things do not fit is refused', async () => {
    await tab(page, 'Level').click()
    await choice(page, 'Ranges').selectOption('Classic')
    await choice(page, 'Zero health').selectOption('dies')
    await expect(page.getByRole('alert')).toContainText([
      "Ogre's damage is 60",
      "Bob's health is 0",
    ])
    await expect(choice(page, 'Ranges')).toHaveValue('wide')
    await expect(choice(page, 'Ranges')).toHaveAccessibleDescription(/^Not changed/)
    await expectSaved(null, { rules: { ranges: 'wide' } })
    const facts = page.getByRole('region', { name: 'Facts' }).locator('dd')
    await expect(facts).toHaveText(['6 steps', '0', '2', '60', '12'])
  })
})

test('items, doors, traps and portals have their forms and lists', async ({ edit }) => {
  const { app, page, expectSaved } = await edit('..... .#.#. .....', {
    version: 2,
    items: [
      { x: 0, y: 0, key: 'red' },
      { x: 1, y: 0, name: 'Potion', health: 10 },
    ],
    doors: [{ x: 2, y: 1, name: 'Red door', key: 'red' }],
    traps: [{ x: 4, y: 0, damage: 5 }],
    portals: [{ x: 0, y: 2, to: { x: 4, y: 2 } }],
  })
  async function openFirst(kind) {
    await page.getByRole('radiogroup', { name: 'Kind' }).getByLabel(kind).check()
    await rowsOf(page, kind).first().click()
  }
  await tab(page, 'Things').click()

  await openFirst('Items')
  await page.getByLabel('Search items').fill('red')
  await expect(rowsOf(page, 'Items')).toHaveText([/Red key/])
  await page.getByRole('radio', { name: 'blue (diamond)' }).click()
  await expect(field(page, 'Key')).toHaveValue('blue')
  await expectAccessible(page)

  await openFirst('Doors')
  await type(page, 'Key', ' \n')
  await expect(page.getByRole('alert')).toHaveText('Enter a key')
  await type(page, 'Key', 'skull')
  await page.getByLabel('Uses up the key').uncheck()

  await openFirst('Traps')
  await type(page, 'Damage', '1,500\n')

  await openFirst('Portals')
  await type(page, 'Leads to x', '2')
  await type(page, 'Leads to y', '1\n')
  await expect(page.getByRole('alert')).toContainText('(2, 1), a door')
  await type(page, 'Leads to y', '0\n')

  await expectSaved(null, {
    items: [{ key: 'blue' }, { health: 10 }],
    doors: [{ name: 'Skull door', key: 'skull', spends: false }],
    traps: [{ damage: 1500 }],
    portals: [{ to: { x: 2, y: 0 } }],
  })

  await test.step("a type's key is typed or chosen, and another tab takes the type", async () => {
    const dialog = page.getByRole('dialog')
    await app.clickMenu('Level', 'Types', 'New Type')
    await expect(field(dialog, 'Name')).toBeFocused()
    await page.keyboard.type('Gate')
    await choice(dialog, 'Kind').selectOption('Door')
    await type(dialog, 'Key', 'gr')
    await dialog.getByRole('radio', { name: /^green/ }).click()
    await expect(field(dialog, 'Key')).toHaveValue('green')
    await answer(page, 'Create')
    await press(page, 'Ctrl+n')
    await answer(page, 'Create')
    await app.clickMenu('Level', 'Types', 'Take from Another Level')
    await answer(page, 'Take')
    await app.clickMenu('Level', 'Types', 'Show All')
    await expect(page.getByRole('list', { name: 'Types' })).toHaveText(/Gate\s*0 doors/)
  })
})

import { expect } from './support/app'
import { button, press, rowsOf } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, levelCanvas } from './support/editor'
import { field, type } from './support/forms'

const HALL = Array(4).fill('.'.repeat(14)).join(' ')
const ann = { x: 11, y: 1, name: 'Ann', health: 40 }
const bob = { x: 2, y: 2, name: 'Bob', health: 80 }

test('only a finished, valid value is an edit', async ({ edit }) => {
  const { app, page, expectSaved } = await edit(HALL, {
    heroes: [{ ...ann, a: 1, b: 2, c: 3 }, bob],
  })

  await test.step('a refusal keeps what could be redone', async () => {
    await clickCell(page, [0, 0])
    await clickCell(page, [1, 0])
    await press(page, 'Ctrl+z Ctrl+z')
    await rowsOf(page, 'Heroes').first().click()
    await type(page, 'Health', '150')
    await press(page, 'Escape')
    await expect(field(page, 'Health')).toHaveValue('40')
    await button(page, 'Redo').click()
    await button(page, 'Redo').click()
    await expectSaved(`##${HALL.slice(2)}`, { heroes: [ann, bob] })
  })

  await test.step('a refusal keeps the differing values of several heroes', async () => {
    await rowsOf(page, 'Heroes')
      .last()
      .click({ modifiers: ['Shift'] })
    await type(page, 'Health', '150')
    await expect(page.getByRole('alert')).toHaveText('Health is 150; it must be 0 to 100')
    await press(page, 'Enter')
    await type(page, 'Name', 'Cy')
    await expect(page.getByRole('alert')).toContainText('Not changed')
    await expect(field(page, 'Health')).toHaveValue('')
    await expectSaved(null, {
      heroes: [
        { name: 'Cy', health: 40 },
        { name: 'Cy', health: 80 },
      ],
    })
    await press(page, 'Ctrl+z')
  })

  await test.step('a removed property stays removed', async () => {
    await rowsOf(page, 'Heroes').first().click()
    await button(page, 'Remove a').click()
    await button(page, 'Remove b').click()
    await expect(page.getByRole('textbox', { name: /^Key \d/ })).toHaveCount(1)
    await expect(field(page, 'Key 1')).toHaveValue('c')
  })

  await test.step('Ctrl+Z undoes the last edit, whichever field has the focus', async () => {
    await type(page, 'Name', 'Dee')
    await page.getByLabel('Behavior').focus()
    await press(page, 'ArrowDown ArrowDown')
    await expect(page.getByLabel('Behavior')).toHaveValue('runner')
    await press(page, 'Ctrl+z')
    await expect(page.getByLabel('Behavior')).toHaveValue('random')
    await expect(field(page, 'Name')).toHaveValue('Dee')
    await type(page, 'Health', '7')
    await press(page, 'Ctrl+z')
    await expectSaved(null, { heroes: [{ name: 'Dee', health: 40 }, bob] })
  })

  await test.step('a run goes on through typing, and through a refusal', async () => {
    await press(page, 'F6')
    const turn = page.getByTestId('run-turn')
    const shown = await turn.innerText()
    await type(page, 'Seed', '99999999999')
    await type(page, 'Health', '150')
    await press(page, 'Tab')
    await expect(field(page, 'Seed')).toHaveValue('1')
    await expect(turn).toHaveText(shown)
  })

  await test.step('closing the window counts what is being typed', async () => {
    await type(page, 'Health', '55')
    await app.requestClose()
    await button(page, 'Cancel').click()
    await expectSaved(null, { heroes: [{ health: 55 }, bob] })
  })
})

test("a hero's form and list act on the hero, not on the room around it", async ({ edit }) => {
  const rat = { x: 10, y: 2, name: 'Rat', damage: 1 }
  const room = HALL.replace('..............', '..........##..')
  const { page, expectSaved } = await edit(room, { heroes: [ann], monsters: [rat] })
  async function selectRoom() {
    await levelCanvas(page).focus()
    await press(page, 'Escape r')
    await dragCells(page, '9,0 12,3')
  }

  await selectRoom()
  await type(page, 'x', '12')
  await press(page, 'Enter')
  await expect(field(page, 'x')).toBeFocused()
  await expectSaved(room, { heroes: [{ x: 12, y: 1 }], monsters: [rat] })

  await selectRoom()
  await page.getByRole('group', { name: 'Selected hero' }).getByLabel('Duplicate').click()
  await expectSaved(room, { heroes: [{ name: 'Ann' }, { name: 'Ann 2' }], monsters: [rat] })
  await press(page, 'Ctrl+z')

  await selectRoom()
  await page.getByRole('listbox', { name: 'Heroes', exact: true }).focus()
  await press(page, 'Backspace')
  await expectSaved(room, { heroes: [], monsters: [rat] })
})

import { writeFileSync } from 'node:fs'
import { decode, encode } from 'fast-png'
import { expect } from './support/app'
import { button, press, rowsOf } from './support/controls'
import { test } from './support/editing'
import { clickCell, expectAccessible } from './support/editor'
import { choice, field, type } from './support/forms'
import { readJson, writeLevelFile } from './support/level-files'

const dialogOf = (page, name) => page.getByRole('dialog', { name })

/** Each 16 × 16 sprite is of one color, whose red and green give its column and row. */
function sheet(width, height) {
  const data = new Uint8Array(4 * width * height).map((_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)]
    return [30 * (x >> 4), 40 * (y >> 4), 160, 255][at % 4]
  })
  return encode({ width, height, data })
}

function firstPixel(picture) {
  const { width, height, data } = decode(Buffer.from(picture.split(',')[1], 'base64'))
  return [width, height, ...data.slice(0, 2)]
}

test('a type is made, edited, overridden, renamed, deleted and taken', async ({
  edit,
  scratch,
}) => {
  const monsters = [1, 2].map((x) => ({ x, y: 0, name: `Monster${x}`, damage: 4 }))
  const { app, page, expectSaved } = await edit('.... ....', { monsters })
  const form = page.getByRole('group', { name: /^Selected/ })
  const dialog = dialogOf(page, /type/)
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await rowsOf(page, 'Monsters').first().click()
  await press(page, 'Ctrl+a')
  await form.getByRole('button', { name: 'More' }).click()
  await button(page, 'New type').click()
  await page.keyboard.type('Brute')
  await dialog.getByRole('radio', { name: 'Ogre' }).check()
  await expectAccessible(page)
  await press(page, 'Enter')
  await expect(rowsOf(page, 'Monsters')).toHaveText([/Brute 1/, /Brute 2/])

  await rowsOf(page, 'Monsters').last().click()
  await type(form, 'Damage', '9\n')
  await type(form, 'Max damage', '10\n')
  await expect(button(page, 'Reset to the type')).toHaveCount(2)

  await button(page, 'Edit type').click()
  await page.keyboard.type('Troll')
  await type(dialog, 'Max damage', '5')
  await expect(dialog.getByRole('alert')).toHaveCount(0)
  await type(dialog, 'Max damage', '3\n')
  await expect(dialog.getByRole('alert')).toContainText('Max damage is 3')
  await field(dialog, 'Max damage').clear()
  await type(dialog, 'Damage', '60')
  await press(page, 'Tab Enter')
  await type(dialog, 'Defense', '2\n')
  await expectSaved(null, {
    rules: { ranges: 'wide' },
    types: [{ name: 'Troll', picture: 'ogre' }],
    monsters: [
      { name: 'Troll 1', type: 'Troll', damage: 60, defense: 2 },
      { name: 'Troll 2', type: 'Troll', damage: 9, defense: 2 },
    ],
  })
  await press(page, 'Ctrl+z')
  await expectSaved(null, { types: [{ name: 'Brute' }], monsters: [{ damage: 4 }, { damage: 9 }] })
  await press(page, 'Ctrl+y')

  await button(page, 'Reset to the type').first().click()
  await expect(page.getByText('Not reset: max damage is 10')).toBeVisible()
  await button(page, 'Reset to the type').last().click()
  await button(page, 'Reset to the type').click()
  await expect(field(form, 'Damage')).toHaveValue('60')

  const types = [
    { name: 'Troll', list: 'monsters', picture: 'golem', values: { damage: 2 } },
    { name: 'Lava', list: 'traps', picture: 'fire', values: { damage: 20 } },
  ]
  await app.stubOpenDialog(
    writeLevelFile(scratch('other.mazewright'), undefined, { version: 2, types }),
  )
  await app.clickMenu('Level', 'Types', 'Show All')
  await button(page, 'From Another Level…').click()
  await button(page, 'Open File…').click()
  await button(page, 'Take').click()
  await expect(page.getByText('Troll came as Troll 2').first()).toBeVisible()
  await button(page, 'Delete Troll').click()
  await expectSaved(null, {
    types: [{ name: 'Troll 2' }, { name: 'Lava' }],
    monsters: [{ damage: 60 }, { damage: 60 }],
  })

  await page.getByRole('tab', { name: 'Monsters' }).click()
  await choice(form, 'Type').selectOption('Troll 2')
  await expectSaved(null, { monsters: [{ damage: 60 }, { type: 'Troll 2', damage: 2 }] })
})

test('editing a type keeps the rules of a file that changed meanwhile', async ({
  edit,
  scratch,
}) => {
  const fields = { version: 2, types: [{ name: 'Imp', list: 'monsters', values: { damage: 2 } }] }
  const { app, page, expectSaved } = await edit('..', fields)
  await app.clickMenu('Level', 'Types', 'Show All')
  await page.getByTitle('Edit this type').click()
  writeLevelFile(scratch('level.mazewright'), ['111'], { ...fields, rules: { maxTurns: 77 } })
  await expect(page.getByTestId('level-size')).toHaveText('3 × 1')
  await type(dialogOf(page, /type/), 'Damage', '5\n')
  await expectSaved(null, { types: [{ values: { damage: 5 } }], rules: { maxTurns: 77 } })
})

test('the last of many types is placed once it is made', async ({ edit }) => {
  const types = Array.from({ length: 200 }, (_, at) => ({ name: `T${at}`, list: 'monsters' }))
  const { app, page, expectSaved } = await edit('..', { version: 2, types })
  await app.clickMenu('Level', 'Types', 'New Type…')
  await type(dialogOf(page, /type/), 'Name', 'Imp\n')
  await clickCell(page, [1, 0])
  await expectSaved(null, { monsters: [{ type: 'Imp' }] })
})

test("a look is chosen, and a user's PNG is picked from a sheet or refused", async ({
  edit,
  scratch,
}) => {
  const { app, page, expectSaved } = await edit('#### #..# #...')
  const wall = page.getByRole('group', { name: 'Picture of the wall' })
  async function bring(name, bytes) {
    writeFileSync(scratch(name), bytes)
    const chooser = page.waitForEvent('filechooser')
    await wall.getByRole('button', { name: 'Own PNG…' }).click()
    await (await chooser).setFiles(scratch(name))
  }
  await app.clickMenu('Level', 'Look of Walls and Floor')
  await expect(page.locator('[data-part=look] :focus')).toBeVisible()
  await press(page, 'Tab ArrowRight ArrowRight')
  await expectSaved(null, { look: { theme: 'cave' } })

  await bring('cut.png', sheet(128, 80).slice(0, 90))
  await expect(wall.getByRole('alert')).toContainText('Could not use cut.png')
  await bring('long.png', sheet(5000, 1))
  await expect(wall.getByRole('alert')).toContainText('5,000 × 1 pixels; the most is 4,096 × 4,096')

  await bring('tiles.png', sheet(128, 80))
  await page.getByRole('group', { name: 'Sprite sheet' }).focus()
  await press(page, 'ArrowRight ArrowRight ArrowDown')
  await expectAccessible(page)
  await press(page, 'Enter')

  await page.getByRole('group', { name: 'Picture of the floor' }).getByText('Same Sheet…').click()
  await dialogOf(page, /tiles\.png/)
    .locator('canvas')
    .dblclick({ position: { x: 5, y: 5 } })
  await expectSaved(null, {
    look: { wall: expect.any(String), floor: expect.stringMatching(/^data/) },
  })
  const { look } = readJson(scratch('level.mazewright'))
  expect([firstPixel(look.wall), firstPixel(look.floor)]).toEqual([
    [16, 16, 60, 40],
    [16, 16, 0, 0],
  ])
})

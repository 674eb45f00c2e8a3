import { expect } from './support/app'
import { button, holding, pick, press } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, expectAccessible, levelCanvas, type XY } from './support/editor'
import { choice, field, type } from './support/forms'
import { readJson } from './support/level-files'

const at = (x: number, y: number) => ({ x, y })
const sentence = (page) => page.getByTestId('signal-sentence')
const ROOMS = '....#.... ....#.... ....#.... ....#.... ....#....'

test('a gate is wired by dragging, reads as a sentence, and is flipped and freed', async ({
  edit,
}) => {
  const monsters = [1, 3].map((y) => ({ ...at(2, y), name: `Guard ${y}`, damage: 1 }))
  const { app, page, expectSaved } = await edit(ROOMS, { monsters })
  const menus = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap(({ submenu }) => submenu.items)
        .flatMap((item) => item.submenu?.items ?? item)
        .map(({ label }) => label)
        .join(),
    )
  expect(await menus()).not.toMatch(/Wire|Gate\b|Lever|Shop|Ice/)
  await press(page, 'q')
  await expect.poll(menus).toMatch(/Wire/)

  await pick(page, 'Gate')
  await clickCell(page, [4, 2])
  await press(page, 'w')
  await dragCells(page, '2,1 4,2')
  await clickCell(page, [2, 3])
  await clickCell(page, [4, 2])
  await expect(sentence(page)).toHaveText(
    'When both guards are dead, the gate opens and stays open.',
  )
  await expectAccessible(page)
  await choice(page, 'Needs').selectOption('Any one')
  await type(page, 'Message', 'It creaks.\nGo on!')
  await expectSaved('....#.... ....#.... ......... ....#.... ....#....', {
    version: 3,
    monsters: [{ sends: 'A' }, { sends: 'A' }],
    gates: [{ when: '!A' }],
    signals: [{ name: 'A', needs: 'any', text: 'It creaks.\nGo on!' }],
  })
  await dragCells(page, '2,1 4,2')
  await expect(sentence(page)).toHaveText(
    'When either guard is dead, the gate closes and stays closed.',
  )
  await button(page, 'closes').click()
  await expect(sentence(page)).toContainText('opens')

  // One drag places a lever in the wall and wires it.
  await pick(page, 'Gate')
  await clickCell(page, [7, 4])
  await pick(page, 'Lever')
  await dragCells(page, '4,0 6,3 7,4')
  await expect(sentence(page)).toHaveText('While the lever is pulled, the gate is open.')
  await page.getByLabel('Stays that way').check()
  await expectSaved(null, {
    levers: [{ ...at(4, 0), sends: 'B' }],
    signals: [{}, { name: 'B', stays: true }],
  })
  await pick(page, 'Wire')
  await clickCell(page, [4, 0], 'right')
  await expect(sentence(page)).toBeHidden()
  await holding(page, 'Shift', () => dragCells(page, '7,4 4,0'))
  await expectSaved(null, { gates: [{}, { when: 'B' }], signals: [{ name: 'A' }] })
  await clickCell(page, [4, 0])
  await press(page, 'Escape')
  await expect(page.getByText('Now click')).toBeHidden()
})

test('a thing that is dragged away and back is not wired to what shares its cell', async ({
  edit,
}) => {
  const { page, expectSaved } = await edit('....', {
    version: 3,
    plates: [at(1, 0)],
    monsters: [{ ...at(1, 0), name: 'Rat', damage: 1 }],
  })
  await pick(page, 'Plate')
  await dragCells(page, '1,0 3,0 1,0')
  await expect(button(page, 'Undo')).toBeDisabled()
  await dragCells(page, '1,0 3,0')
  await expectSaved(null, { plates: [at(3, 0)] })
})

test('a pasted room has its own signal, and a cut one keeps its wires', async ({ edit }) => {
  const { page, expectSaved } = await edit('......... ......... .........', {
    version: 3,
    levers: [{ ...at(0, 0), sends: 'A' }],
    gates: [at(2, 0), at(8, 2)].map((cell) => ({ ...cell, when: '!A' })),
    signals: [{ name: 'A', stays: true }],
  })
  async function paste(cell: XY) {
    await press(page, 'Ctrl+v')
    await button(page, 'As New Level').waitFor()
    await clickCell(page, cell)
  }
  await press(page, 'r')
  await dragCells(page, '3,0 0,0')
  await press(page, 'Ctrl+x')
  await paste([2, 1])
  await paste([6, 0])
  await expectSaved(null, {
    levers: [
      { ...at(0, 1), sends: 'A' },
      { ...at(4, 0), sends: 'B' },
    ],
    gates: [{ when: '!A' }, { when: '!A' }, { when: '!B' }],
    signals: [
      { name: 'A', stays: true },
      { name: 'B', stays: true },
    ],
  })
  await press(page, 'Ctrl+z Ctrl+z Ctrl+z')
  await expectSaved(null, { levers: [at(0, 0)], signals: [{ name: 'A' }] })
})

test('an ambush and a character are wired from their forms, and move to another tab', async ({
  edit,
  scratch,
}) => {
  const { app, page, expectSaved } = await edit(ROOMS)
  await press(page, 'q')
  await pick(page, 'Goblin')
  await clickCell(page, [6, 1])
  await pick(page, 'Hidden plate')
  await clickCell(page, [2, 2])
  await type(page, 'Message', 'Ambush!')
  await button(page, 'Wire to…').click()
  await clickCell(page, [6, 1])
  await expect(sentence(page)).toHaveText('When the hidden plate is pressed, the goblin appears.')
  await pick(page, 'Elder')
  await clickCell(page, [4, 2])
  await button(page, 'Wire to…').click()
  await clickCell(page, [4, 2])
  await expect(sentence(page)).toHaveText('When the elder is visited, the elder vanishes.')
  const wired = {
    monsters: [{ when: 'A' }],
    plates: [{ hidden: true, sends: 'A' }],
    signs: [{ sends: 'B', when: '!B' }],
    signals: [{ name: 'A', stays: true, text: 'Ambush!' }],
  }
  await expectSaved(null, wired)

  await press(page, 'Ctrl+a Ctrl+x')
  await expect(page.getByText('No signs yet')).toBeVisible()
  await press(page, 'Ctrl+v')
  await button(page, 'As New Level').click()
  await app.saveAs(scratch('other.mazewright'))
  await expect.poll(() => readJson(scratch('other.mazewright'))).toMatchObject(wired)
})

test('ice and pits are painted, and signs, shops and heroes have their forms', async ({ edit }) => {
  const { page, expectSaved } = await edit(ROOMS, {
    heroes: [{ ...at(0, 0), name: 'Ann', health: 9 }],
  })
  await press(page, 'q')
  await pick(page, 'Ice')
  await dragCells(page, '0,0 2,0')
  await clickCell(page, [2, 0], 'right')
  await press(page, 'l 6')
  await dragCells(page, '3,4 5,4')
  await pick(page, 'Arrow up')
  await clickCell(page, [1, 0])
  await press(page, 'z')
  await expect(choice(page, 'Direction').locator(':checked')).toHaveText('Right')
  await pick(page, 'Elder')
  await clickCell(page, [4, 1])
  await type(page, 'Text', 'Turn back.\nOr pay.')
  await levelCanvas(page).focus()
  await pick(page, 'Potion shop')
  await clickCell(page, [4, 3])
  await type(page, 'Prices', '5,100\n')
  await expect(page.getByText('could be one number or two')).toBeVisible()
  await type(page, 'Prices', '5, 100\n')
  await levelCanvas(page).focus()
  await press(page, 'r')
  await clickCell(page, [0, 0])
  await button(page, 'More').click()
  await type(page, 'Keys', 'red, red\n')
  await type(page, 'Gold', '30\n')
  await expect(field(page, 'Keys')).toHaveValue('red, red')
  await expectSaved('....#.... ......... ....#.... ......... ....#....', {
    ice: [at(0, 0)],
    pits: [at(3, 4), at(5, 4)],
    arrows: [{ ...at(1, 0), direction: 'd' }],
    signs: [{ text: 'Turn back.\nOr pay.', type: 'Elder' }],
    shops: [{ prices: [5, 100], health: 20 }],
    heroes: [{ gold: 30, keys: ['red', 'red'] }],
  })
})

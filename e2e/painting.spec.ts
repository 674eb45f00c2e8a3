import { expect } from './support/app'
import { holding, press } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, expectCell, expectAccessible, hoverCell } from './support/editor'

const OPEN = '....... ....... ....... ....... .......'

test('a click flips a cell, a drag is one gapless step, and the right button erases', async ({
  edit,
}) => {
  const ogre = { x: 3, y: 0, name: 'Ogre', damage: 7 }
  const { page, expectSaved } = await edit('....... .......', {
    monsters: [ogre],
    gold: [[0, 5], [9]],
  })
  await clickCell(page, [6, 1])
  await clickCell(page, [5, 0])
  await expectSaved('.....#. ......#')
  await clickCell(page, [6, 1])
  await dragCells(page, '0,0 6,0')
  await expectSaved('###.### .......', { gold: [[0, 5], [9]] })

  await dragCells(page, '2,0 1,0 0,0 0,1', 'right')
  await expectSaved('....### .......', { gold: [[0, 5]] })
  await press(page, 'Ctrl+z Ctrl+z')
  await expectSaved('.....#. .......', { gold: [[0, 5], [9]] })
})

test('each tool paints its shape', async ({ edit }) => {
  const { page, expectSaved } = await edit(OPEN)
  await press(page, 'l')
  await holding(page, 'Shift', () => dragCells(page, '0,0 6,1'))
  await expectSaved('####### ....... ....... ....... .......')

  await press(page, 'p')
  await dragCells(page, '4,4 1,2')
  await expectSaved('####### ....... .####.. .#..#.. .####..')

  await press(page, 'f')
  await clickCell(page, [0, 1])
  await expectSaved('####### ####### ####### ##..### #######')

  await press(page, 'Shift+P')
  await page.getByLabel('Filled').check()
  await expectAccessible(page)
  await dragCells(page, '0,0 6,4')
  await expectSaved('#.....# ....... ....... ....... #.....#')

  await press(page, 'c')
  await page.getByLabel('Gold on its floor').check()
  await dragCells(page, '1,0 4,2')
  await expectSaved('#####.# .#..#.. .####.. ....... #.....#', { gold: [[], [0, 0, 1, 1]] })

  await press(page, 'e ] ]')
  await clickCell(page, [1, 1])
  await expectSaved('...##.# ....#.. ...##.. ....... #.....#', { gold: [[], [0, 0, 0, 1]] })
})

test('Escape cancels a stroke and a shape', async ({ edit }) => {
  const { page, expectSaved } = await edit(OPEN)
  for (const tool of ['b', 'p']) {
    await press(page, tool)
    await hoverCell(page, [1, 1])
    await page.mouse.down()
    await hoverCell(page, [4, 3])
    await press(page, 'Escape')
    await hoverCell(page, [5, 3])
    await page.mouse.up()
  }
  await clickCell(page, [0, 0])
  await expectSaved('#...... ....... ....... ....... .......')
})

test('mirroring, a border and inverting', async ({ edit }) => {
  const { app, page, expectSaved } = await edit(OPEN)
  await press(page, 'Shift+X Shift+Y')
  await clickCell(page, [2, 1])
  await app.clickMenu('Level', 'Add Border')
  // A menu's command and a key reach the page by different ways.
  await expectCell(page, [0, 0], /closed/)
  await expectSaved('####### #.#.#.# #.....# #.#.#.# #######')
  await press(page, 'Ctrl+i')
  await expectSaved('....... .#.#.#. .#####. .#.#.#. .......')
})

test('painting stays inside the selection, and says so', async ({ edit }) => {
  const { page, expectSaved } = await edit('.....')
  await press(page, 'r')
  await dragCells(page, '1,0 2,0')
  await press(page, 'b')
  await dragCells(page, '0,0 4,0')
  await expectSaved('.##..')
  await clickCell(page, [4, 0])
  await expect(page.getByText('Painting stays inside the selection').first()).toBeVisible()
})

test('the keyboard alone paints, selects, moves and pastes', async ({ edit }) => {
  const { page, expectSaved } = await edit(OPEN)
  const dragBy = (arrows: string) => holding(page, 'Shift', () => press(page, arrows))
  await press(page, 'Ctrl+ArrowUp Ctrl+ArrowLeft p')
  await dragBy('ArrowRight ArrowRight ArrowDown ArrowDown')
  await press(page, 'f 4 ArrowUp ArrowLeft Enter')
  await expectSaved('###.... #.#.... ###.... ....... .......', { gold: [[], [0, 1]] })

  await press(page, 'r')
  await dragBy('ArrowRight ArrowDown')
  await dragBy('ArrowDown ArrowDown')
  await press(page, 'Ctrl+c Ctrl+v Ctrl+ArrowRight Ctrl+ArrowUp Enter')
  await expectSaved('###...# #....## #...... ..#.... .##....', {
    gold: [[0, 0, 0, 0, 0, 1], [], [], [0, 1]],
  })
})

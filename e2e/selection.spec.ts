import { expect, type App } from './support/app'
import { answer, button, holding, press } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, expectAccessible, expectCell, levelCanvas } from './support/editor'

const ogre = { x: 1, y: 0, name: 'Ogre', damage: 7, loot: 'key' }
const VAULT = ['#..... ##.... ......', { monsters: [ogre], gold: [[3]] }] as const

const clipboardOf = (app: App) => app.electron.evaluate(({ clipboard }) => clipboard.readText())
const setClipboard = (app: App, text: string) =>
  app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
const pasteIsFloating = (app: App) =>
  app.page.getByRole('button', { name: 'As New Level' }).waitFor()

test('a selection moves, turns and is cropped to with all that is on it, and follows undo', async ({
  edit,
}) => {
  const { app, page, expectSaved } = await edit(...VAULT)
  await press(page, 'r')
  await dragCells(page, '0,0 1,1')
  await expectAccessible(page)
  await dragCells(page, '0,1 3,2')
  await expectSaved('...... ...#.. ...##.', {
    monsters: [{ ...ogre, x: 4, y: 1 }],
    gold: [[], [0, 0, 0, 3]],
  })

  await press(page, 'z')
  await app.clickMenu('Edit', 'Crop to Selection')
  await expect(page.getByTestId('level-size')).toHaveText('2 × 2')
  await expectSaved('## #.', { monsters: [{ ...ogre, x: 1, y: 1 }], gold: [[0, 3]] })

  await press(page, 'Ctrl+z Ctrl+z Ctrl+z x')
  await expectSaved('.#.... ##.... ......', { monsters: [{ ...ogre, x: 0 }] })
  await press(page, 'Delete')
  await expectSaved('...... ...... ......', { monsters: [], gold: [] })
})

test('connected cells are selected, added to and taken from', async ({ edit }) => {
  const { page } = await edit(...VAULT)
  const size = page.getByTestId('selection-size')
  await press(page, 'Shift+R')
  await clickCell(page, [0, 0])
  await expect(size).toHaveText('2 × 2, 3 cells')
  await press(page, 'r')
  await holding(page, 'Shift', () => dragCells(page, '3,0 5,1'))
  await expect(size).toHaveText('6 × 2, 9 cells')
  await holding(page, 'ControlOrMeta', () => dragCells(page, '0,0 5,0'))
  await expect(size).toHaveText('6 × 1, 5 cells')
  await press(page, 'Escape')
  await expect(size).toHaveText('')
})

test('a monster is dragged alone, stops at walls, and is deleted from the context menu', async ({
  edit,
}) => {
  const { page, expectSaved } = await edit(...VAULT)
  await press(page, 'r')
  await dragCells(page, '1,0 4,2 1,1')
  await expectSaved(VAULT[0], { monsters: [{ ...ogre, x: 4, y: 2 }] })
  await press(page, 'Escape')
  await clickCell(page, [4, 2], 'right')
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expectSaved(VAULT[0], { monsters: [] })
})

test('a cut is rows in a text editor, and keeps its things in another tab', async ({ edit }) => {
  const { app, page, expectSaved } = await edit(...VAULT)
  await press(page, 'r')
  await dragCells(page, '0,0 2,1')
  await app.clickMenu('Edit', 'Cut')
  await expect.poll(() => clipboardOf(app)).toBe('011\n001\n')

  await press(page, 'Ctrl+v')
  await page.getByRole('button', { name: 'As New Level' }).click()
  await expect(page.getByTestId('level-size')).toHaveText('3 × 2')
  await expectCell(page, [1, 0], /Ogre/)

  await press(page, 'Ctrl+a Ctrl+c Ctrl+PageUp Ctrl+v')
  await pasteIsFloating(app)
  await press(page, 'y')
  await clickCell(page, [5, 2])
  await expectSaved('...... ...##. ...#..', {
    monsters: [{ ...ogre, x: 4, y: 2 }],
    gold: [[], [], [0, 0, 0, 3]],
  })
})

test('pasted rows become cells, and a pasted file a tab', async ({ edit }) => {
  const { app, page, expectSaved } = await edit('..... ..... .....')
  await setClipboard(app, '101\r\n001\r\n')
  await press(page, 'Ctrl+v')
  await pasteIsFloating(app)
  await press(page, 'Escape')
  await app.clickMenu('Edit', 'Paste')
  await pasteIsFloating(app)
  await clickCell(page, [0, 0])
  await expectSaved('.#... ##... .....')

  await setClipboard(app, 'Dear diary')
  await press(page, 'Ctrl+v')
  await expect(page.getByText('Could not paste').first()).toBeVisible()

  await setClipboard(app, '1\n2\n0 4\n1\n0 0 Rat 2\n0\n')
  await press(page, 'Ctrl+v')
  await expect(page.getByTestId('level-size')).toHaveText('2 × 1')
  await expectCell(page, [0, 0], /Rat/)

  await setClipboard(app, '; Shed\n  ####\n###  #\n#+$*$#\n#  . #\n######\n')
  await press(page, 'Ctrl+v')
  await expect(page.getByTestId('level-size')).toHaveText('6 × 5')
  await expectCell(page, [2, 2], /block/i)
})

test('a text field keeps its own clipboard, by keys and by the menu', async ({ edit }) => {
  const { app, page } = await edit(...VAULT)
  await press(page, 'Ctrl+a')
  const size = page.getByLabel('Size', { exact: true })
  await size.fill('2')
  await press(page, 'Ctrl+a Ctrl+c End Ctrl+v')
  await expect(size).toHaveValue('22')
  await app.clickMenu('Edit', 'Select All')
  await app.clickMenu('Edit', 'Cut')
  await expect(size).toHaveValue('')
  await app.clickMenu('Edit', 'Paste')
  await expect(size).toHaveValue('22')

  await levelCanvas(page).focus()
  await press(page, 'Ctrl+Shift+P')
  await page.keyboard.type('Copy')
  await press(page, 'Enter')
  await expect.poll(() => clipboardOf(app)).toBe('011111\n001111\n111111\n')
})

test('a turned selection floats until it is dropped, through a save, undo and another tab', async ({
  edit,
}) => {
  const rat = { x: 2, y: 0, name: 'Rat', damage: 1 }
  const start = '..... .##.. ..#..'
  const { page, expectSaved } = await edit(start, { monsters: [rat], gold: [[], [], [0, 0, 4]] })
  const note = page.getByText('Floating over 1 monster, 4 gold and 1 wall')
  await press(page, 'r')
  await dragCells(page, '1,1 3,1')
  await press(page, 'z')
  await expect(note).toBeVisible()
  await expectSaved('..#.. ..#.. .....', { monsters: [] })

  // After New Level the arrows work at once.
  await button(page, 'New Level…').click()
  await answer(page, 'Create')
  await expect(levelCanvas(page)).toBeFocused()
  await press(page, 'ArrowRight')
  await expect(page.getByTestId('cell-status')).toHaveText(/^\(17, 12\)/)

  await press(page, 'Ctrl+PageUp z z Ctrl+z Ctrl+z z z z')
  await expectSaved(start, { monsters: [rat], gold: [[], [], [0, 0, 4]] })
  await press(page, 'z Delete')
  await expectSaved('..... ..... ..#..', { monsters: [rat] })
  await press(page, 'Ctrl+z Escape')
  await expect(page.getByText('The selection replaced 1 monster and 4 gold.').first()).toBeVisible()
  await expect(note).toBeHidden()
})

test('a thing is cut, pasted and dragged without what is around it, and a refusal says why', async ({
  edit,
}) => {
  const ada = { x: 0, y: 1, name: 'Ada', health: 9 }
  const { app, page, expectSaved } = await edit('...# ....', {
    monsters: [ogre],
    heroes: [ada],
    exits: [{ x: 1, y: 0 }],
    gold: [[0, 3]],
  })
  const expectSaid = (text: string) => expect(page.getByText(text).first()).toBeVisible()
  await press(page, 'e')
  await clickCell(page, [0, 1])
  await expectSaid('To remove the hero on (0, 1), select it')

  await press(page, 'Ctrl+a h')
  await dragCells(page, '0,1 1,1 3,0')
  await expectSaid('(3, 0) is a wall.')
  await expectSaved(null, { heroes: [{ ...ada, x: 1 }], monsters: [ogre] })

  await press(page, 'm')
  await clickCell(page, [1, 0])
  await press(page, 'Ctrl+x Ctrl+v')
  await pasteIsFloating(app)
  await clickCell(page, [3, 0])
  await clickCell(page, [3, 1])
  await expectSaved('...# ....', {
    monsters: [{ ...ogre, x: 3, y: 1 }],
    exits: [{ x: 1, y: 0 }],
    gold: [[0, 3]],
  })
})

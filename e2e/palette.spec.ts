import { expect } from './support/app'
import { answer, button, pick, press } from './support/controls'
import { test } from './support/editing'
import { clickCell, dragCells, expectAccessible, levelCanvas } from './support/editor'

const at = (x: number, y: number) => ({ x, y })

test('things are picked in the palette, aimed, given a patrol, and taken to another tab', async ({
  edit,
}) => {
  const { app, page, expectSaved } = await edit('...#.. ...#.. ...#..')
  const palette = page.getByRole('region', { name: 'Palette' })
  await expect(palette).toBeHidden()
  await press(page, 'q')
  await expectAccessible(page)

  await pick(page, 'Blue key')
  await clickCell(page, [0, 2])
  await pick(page, 'Blue door')
  await clickCell(page, [3, 1])
  await pick(page, 'Ogre')
  await clickCell(page, [3, 1])
  await expect(page.getByText('(3, 1) already has a door, Blue door').first()).toBeVisible()
  await clickCell(page, [0, 0])
  await app.clickMenu('Edit', 'Draw Patrol')
  await button(page, 'Done').waitFor()
  await dragCells(page, '1,0 2,0 1,0 1,1')
  await press(page, 'Escape z')
  await expectSaved(null, { monsters: [{ route: 'sadw' }] })
  await press(page, 'Shift+Z')

  await pick(page, 'Portal')
  await dragCells(page, '5,0 2,2')
  await dragCells(page, '2,2 2,1')
  await press(page, 'b')
  await clickCell(page, [2, 1])
  await expect(page.getByText('A portal leads to (2, 1), so it stays open.').first()).toBeVisible()
  await expectSaved('...#.. ...... ...#..', {
    version: 2,
    items: [{ ...at(0, 2), key: 'blue' }],
    doors: [{ ...at(3, 1), key: 'blue' }],
    monsters: [{ ...at(0, 0), type: 'Ogre', damage: 4, movement: 'patrol', route: 'dswa' }],
    portals: [{ ...at(5, 0), to: at(2, 1) }],
    types: [{ name: 'Ogre', picture: 'ogre' }],
  })

  // The text alone carries it: another window would have nothing else.
  await press(page, 'Ctrl+a x Ctrl+c')
  const clipboard = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(clipboard).toContain('"aswd"')
  const text = (await clipboard()).replaceAll('Ogre', 'Troll')
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await press(page, 'Ctrl+n')
  await answer(page, 'Create')
  await expect(levelCanvas(page)).toBeFocused()
  await press(page, 'Ctrl+v')
  await button(page, 'As New Level').waitFor()
  await press(page, 'Enter')
  await expect(palette.getByRole('button', { name: 'Troll' })).toBeVisible()
})

test('floors are added, joined by stairs, named, copied, reordered and deleted', async ({
  edit,
}) => {
  const { page, expectSaved } = await edit('.... .... .... ....')
  const shown = page.getByRole('radiogroup', { name: 'Floor', exact: true }).locator(':checked')
  await press(page, 'Shift+F')
  await expect(shown).toHaveAccessibleName('Floor 2')
  await button(page, 'Rename Floor…').click()
  await page.keyboard.type('Attic')
  await answer(page, 'Rename')
  await expectAccessible(page)

  // The cursor starts in the middle of the floor, and keeps its place on the next.
  await page.mouse.move(0, 0)
  await levelCanvas(page).focus()
  await press(page, 'n ArrowLeft Enter PageDown')
  await expect(shown).toHaveAccessibleName('Floor 1')
  await press(page, 'ArrowUp Enter PageUp')
  await button(page, 'Duplicate Floor').click()
  await expect(shown).toHaveAccessibleName('Attic 2')
  await button(page, 'Move Floor Earlier').click()
  await expectSaved(null, {
    floors: [{ name: 'Floor 1' }, { name: 'Attic 2', x: 10 }, { name: 'Attic', x: 5 }],
    portals: [
      { ...at(6, 2), to: at(1, 1) },
      { ...at(1, 1), to: at(6, 2) },
      { ...at(11, 2), to: at(1, 1) },
    ],
  })

  await page.getByRole('radio', { name: 'Attic', exact: true }).check()
  await button(page, 'Delete Floor').click()
  await expect(page.getByText('This also removed 1 portal that led there.').first()).toBeVisible()
  await expectSaved(null, { floors: [{ name: 'Floor 1' }, { name: 'Attic 2' }] })
  await press(page, 'Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z Ctrl+z')
  await expectSaved('.... .... .... ....', { version: 1 })
})

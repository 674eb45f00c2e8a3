import { expect, test, type App } from './support/app'
import { press } from './support/controls'

/** What each menu shows before its submenus, without Electron's own entries. */
const entriesOf = ({ electron }: App) =>
  electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.filter(({ role }) => !/^(app|window)menu$/i.test(role))
      .flatMap(({ label: menu, submenu }) =>
        submenu.items
          .filter(({ type, role }) => type !== 'separator' && !role)
          .map(({ label }) => `${menu} › ${label}`),
      ),
  )

test('the menus are short, and the palette finds what they fold or leave out', async ({ app }) => {
  const { page } = app
  await expect.poll(() => entriesOf(app)).toContain('Edit › Draw Patrol')
  const entries = await entriesOf(app)
  expect(entries.length).toBeLessThanOrEqual(70)
  expect(entries.filter((entry) => /Worksheet|Search|Strateg|Contest/.test(entry))).toEqual([
    'Classroom › New Worksheet…',
    'Classroom › Watch a Search…',
    'Classroom › Strategies',
    'Classroom › Contest…',
  ])
  expect(entries.join()).not.toMatch(/Write Back|Correct the Import|Aim Portal/)

  await app.clickMenu('Tools', 'Draw', 'Ellipse')
  await expect(page.getByRole('group', { name: 'Tool options' })).toContainText('Ellipse')
  await press(page, 'Ctrl+Shift+P')
  for (const label of ['Eraser', 'Zoom In', 'Write Back to the Map']) {
    await page.getByRole('dialog').getByRole('combobox').fill(label)
    await expect(page.getByRole('dialog').getByRole('option').first()).toHaveText(
      new RegExp(`^\\s*${label}`),
    )
  }
})

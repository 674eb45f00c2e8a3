// What holds across the whole window: keys, tooltips and small sizes.
import { expect, test } from './support/app'
import { button, press, showPanel } from './support/controls'
import { clickCell, levelCanvas } from './support/editor'

test('the shortcut sheet gives each key but Escape one meaning', async ({ app: { page } }) => {
  await press(page, 'F1')
  const sheet = page.getByRole('region', { name: 'Shortcuts' })
  await expect(sheet).toContainText(/Paint With: Gold\s*4/)
  const keys = (await sheet.locator('kbd').allInnerTexts()).filter((key) => key !== 'Esc')
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([])
})

test('every button has a tooltip, with its key', async ({ app: { page } }) => {
  await expect(page.getByRole('tab', { name: 'Balance' })).toHaveAttribute('title', /\(.+7\)/)
  for (const keys of ['Ctrl+4', 'Ctrl+7', 'Ctrl+8', 'Ctrl+6 r Ctrl+a', 'F6', 'F7 d', 'Escape']) {
    await press(page, keys)
    await expect(page.locator('button:not([title], [title] *)')).toHaveText([])
  }
})

test('at 150% in a small window, the toolbars stay in reach', async ({ launch }) => {
  const app = await launch({ size: { width: 1024, height: 640 } })
  const { page } = app
  await app.clickMenu('View', 'Interface Size', '150%')
  await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThan(700)
  await expect(button(page, 'New Random Seed')).toBeInViewport({ ratio: 0.99 })
  await showPanel(page, 'Balance')
  await expect(button(page, 'Export Runs as CSV…')).toBeInViewport({ ratio: 0.99 })
  await press(page, 'Ctrl+0')
  await expect(button(page, '100%')).toBeVisible()
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeHidden()
})

for (const size of [
  { width: 1024, height: 640 },
  { width: 1440, height: 900 },
]) {
  test(`the level gets most of a ${size.width} × ${size.height} window`, async ({ launch }) => {
    const { page } = await launch({ size })
    const share = async () => {
      const { width, height } = await levelCanvas(page).boundingBox()
      return (width * height) / (size.width * size.height)
    }
    const palette = page.getByRole('region', { name: 'Palette' })
    const side = page.getByRole('region', { name: 'Level contents' })
    await expect(palette).toBeVisible({ visible: size.width > 1280 })
    await expect.poll(share).toBeGreaterThan(0.54)

    await press(page, 'q q')
    for (const panel of ['Balance', 'Solver']) {
      await showPanel(page, panel)
      await expect(palette).toBeHidden()
      await expect(side).toBeVisible({ visible: size.width > 1280 })
      await expect.poll(share).toBeGreaterThan(0.5)
    }
    await press(page, 'F4 m')
    await clickCell(page, [11, 8])
    await expect(side.getByRole('group', { name: 'Selected monster' })).toBeVisible()
    await press(page, 'Ctrl+z')
    await showPanel(page, 'Run')

    for (const [key, sign] of [
      ['F6', 'run-turn'],
      ['F7', 'play-status'],
    ]) {
      await press(page, key)
      await expect(page.getByTestId(sign)).toBeVisible()
      await expect.poll(share).toBeGreaterThan(0.52)
      await expect(palette).toBeHidden()
      await press(page, 'Ctrl+2')
      await expect(side).toBeVisible()
      await levelCanvas(page).focus()
      await press(page, 'Escape')
      await expect(palette).toBeVisible({ visible: size.width > 1280 })
    }
  })
}

test('from a field, keys change the panel and tab, and Escape leaves it', async ({ app }) => {
  const { page } = app
  await app.clickMenu('File', 'Open Sample', 'Ring')
  await expect(page.getByTestId('level-size')).toHaveText('4 × 3')
  await page.getByLabel('Seed', { exact: true }).focus()
  await press(page, 'Ctrl+PageUp')
  await expect(page.getByTestId('level-size')).toHaveText('27 × 16')

  await page.getByLabel('Seed', { exact: true }).focus()
  await press(page, 'Ctrl+2')
  const search = page.getByLabel('Search monsters')
  await search.fill('Ogre')
  await press(page, 'Escape')
  await expect(search).toHaveValue('')
  await press(page, 'Escape')
  await expect(levelCanvas(page)).toBeFocused()
})

// What holds across the whole window: keys, tooltips and small sizes.
import { writeFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { button, press, showPanel } from './support/controls'
import { clickCell, expectCell, levelCanvas, nextFrame } from './support/editor'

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

const MAP = `<map width="3" height="2" tilewidth="8" tileheight="8">
<layer name="Walls"><data encoding="csv">1,1,1,0,0,0</data></layer>
<objectgroup><object id="1" type="Player" x="0" y="8" width="8" height="8"/></objectgroup>
</map>`

/** From the least window to a full screen. 1366 × 657 is a laptop's browser. */
const SIZES = ['1024 640', '1024 768', '1280 720', '1366 657', '1440 900', '1920 1080']

test('the level gets half of any window, whatever is open', async ({ app, scratch }) => {
  const { page } = app
  const share = () =>
    levelCanvas(page).evaluate(
      (canvas) => (canvas.clientWidth * canvas.clientHeight) / (innerWidth * innerHeight),
    )
  async function expectHalf(state: string) {
    for (const [width, height] of SIZES.map((size) => size.split(' ').map(Number))) {
      await page.setViewportSize({ width, height })
      await nextFrame(page)
      await expect.poll(share, `${state}, ${width} × ${height}`).toBeGreaterThanOrEqual(0.5)
    }
  }
  async function expectHalfIn(tab: string) {
    await showPanel(page, 'Run')
    await expectHalf(tab)
    await press(page, 'F4 F7')
    await expect(page.getByTestId('play-status')).toBeVisible()
    await expectHalf(`${tab} in play`)
    await showPanel(page, 'Solver')
    await expectHalf(`${tab} in play beside the Solver`)
    await press(page, 'F4 Escape r Ctrl+a')
    await expectHalf(`${tab} selected beside the Solver`)
  }

  await expectHalfIn('a level')
  await app.clickMenu('File', 'Open Sample', 'Overdue')
  await expect(page.getByRole('region', { name: 'Game' })).toBeVisible()
  await app.clickMenu('Level', 'Floors', 'Add Floor')
  await expect(page.getByRole('group', { name: 'Floors' })).toBeVisible()
  await expectHalfIn('a game')
  writeFileSync(scratch('a.tmx'), MAP)
  await app.open(scratch('a.tmx'))
  await expect(page.getByRole('group', { name: 'Project' })).toBeVisible()
  await expectHalfIn('a map')
})

for (const size of [
  { width: 1024, height: 640 },
  { width: 1440, height: 900 },
]) {
  test(`at ${size.width} × ${size.height}, panels make way and come back`, async ({ launch }) => {
    const { page } = await launch({ size })
    const isLarge = size.width === 1440
    const palette = page.getByRole('region', { name: 'Palette' })
    const side = page.getByRole('region', { name: 'Level contents' })
    await expect(palette).toBeVisible({ visible: isLarge })

    await press(page, 'q q')
    for (const panel of ['Balance', 'Solver']) {
      await showPanel(page, panel)
      await expect(palette).toBeHidden()
      await expect(side).toBeVisible({ visible: isLarge })
    }
    await press(page, 'F4 m')
    const box = await levelCanvas(page).boundingBox()
    await clickCell(page, [11, 8])
    const form = page.getByRole('group', { name: 'Selected monster' })
    await form.getByLabel('Damage').fill('7')
    expect(await levelCanvas(page).boundingBox()).toEqual(box)
    await clickCell(page, [12, 8])
    await expectCell(page, [11, 8], /damage 7/)
    if (!isLarge) await button(page, 'All fields').click()
    await expect(side.getByRole('group', { name: 'Selected monster' })).toBeVisible()
    await showPanel(page, 'Run')

    for (const [key, sign] of [
      ['F6', 'run-turn'],
      ['F7', 'play-status'],
    ]) {
      await press(page, key)
      await expect(page.getByTestId(sign)).toBeVisible()
      await expect(palette).toBeHidden()
      await expect(side).toBeVisible({ visible: isLarge })
      await press(page, 'Ctrl+2')
      await expect(side).toBeVisible()
      await levelCanvas(page).focus()
      await press(page, 'Escape')
      await expect(palette).toBeVisible({ visible: isLarge })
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

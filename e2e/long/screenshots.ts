// Remakes the pictures in docs/images from the real app.
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { button, press, rowsOf, showPanel } from '../support/controls'
import { clickCell, nextFrame } from '../support/editor'
import { launchApp, type App } from '../support/launch'
import { PROJECT_FOLDER } from '../../scripts/project'

async function shoot(
  name: string,
  theme: 'light' | 'dark',
  arrange: (page: Page, app: App) => Promise<void>,
) {
  const app = await launchApp({ theme, size: { width: 1440, height: 870 } })
  try {
    await expect(app.page.getByTestId('level-size')).toBeVisible()
    await arrange(app.page, app)
    await app.page.mouse.move(700, 15)
    await app.page.evaluate(() => document.activeElement.blur())
    await nextFrame(app.page)
    await app.page.screenshot({ path: join(PROJECT_FOLDER, 'docs/images', `${name}.png`) })
  } finally {
    await app.close()
  }
}

async function oddsAreFinal(page: Page) {
  await expect(page.locator('[data-stale=false]')).toContainText('from 10,000 runs', {
    timeout: 30_000,
  })
}

await shoot('game', 'dark', async (page, app) => {
  await app.clickMenu('File', 'Close Tab')
  await app.clickMenu('File', 'Open Sample', 'Overdue')
  await rowsOf(page, 'Levels of the game').nth(1).click()
  await press(page, 'r')
  await clickCell(page, [6, 2])
  await expect(page.getByTestId('game-verdict')).toHaveText('Can be won', { timeout: 60_000 })
})

await shoot('editor', 'light', async (page) => {
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await rowsOf(page, 'Monsters').getByText('Dragon').click()
})

await shoot('run', 'dark', async (page) => {
  await press(page, 'F6 F8 F8 F8 F8 F8')
  await rowsOf(page, 'Heroes in the run').getByText('Wren').click()
})

await shoot('balance', 'light', async (page) => {
  await showPanel(page, 'Balance')
  await oddsAreFinal(page)
  await button(page, 'Pin').click()
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await rowsOf(page, 'Monsters').getByText('Dragon').click()
  await page.getByRole('textbox', { name: 'Damage', exact: true }).fill('7')
  await page.keyboard.press('Enter')
  await oddsAreFinal(page)
})

// Remakes the pictures in docs/images from the real app.
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { button, press, rowsOf, showPanel } from '../support/controls'
import { nextFrame } from '../support/editor'
import { launchApp } from '../support/launch'
import { PROJECT_FOLDER } from '../../scripts/project'

async function shoot(
  name: string,
  theme: 'light' | 'dark',
  arrange: (page: Page) => Promise<void>,
) {
  const app = await launchApp({ theme, size: { width: 1360, height: 820 } })
  try {
    await expect(app.page.getByTestId('level-size')).toBeVisible()
    await arrange(app.page)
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

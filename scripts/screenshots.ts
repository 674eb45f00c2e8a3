// Remakes the pictures in docs/images from the real app.
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { button, press, showPanel } from '../e2e/support/controls'
import { clickCell, nextFrame } from '../e2e/support/editor'
import { launchApp } from '../e2e/support/launch'
import { PROJECT_FOLDER } from './project'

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
  await expect(page.getByText('from 10,000 runs')).toBeVisible({ timeout: 30_000 })
  await expect(page.locator('[data-stale=false]')).toBeVisible()
}

await shoot('editor', 'light', async (page) => {
  await page.getByRole('listbox', { name: 'Heroes', exact: true }).getByText('Cleo').click()
})

await shoot('run', 'dark', async (page) => {
  await press(page, 'F6 F8 F8 F8 F8 F8')
  await page.getByRole('listbox', { name: 'Heroes in the run' }).getByText('Ada').click()
})

await shoot('balance', 'light', async (page) => {
  await showPanel(page, 'Balance')
  await oddsAreFinal(page)
  await button(page, 'Pin').click()
  await clickCell(page, [20, 7])
  await button(page, 'Visits').click()
  await oddsAreFinal(page)
})

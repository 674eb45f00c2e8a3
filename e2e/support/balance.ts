// Opens the Balance panel, and compares what it shows with the core's own batch.
import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { readLevel } from '#core/formats/index'
import type { BatchReport } from '#core/simulation/batch/report'
import { formatAmount, formatShare } from '../../src-renderer/balance/wording'
import { rowsOf } from './runs'

export const levelAt = (path: string) => readLevel(readFileSync(path)).level

export const showPanel = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Sandbox' }).getByRole('tab', { name }).click()

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

export const overlayValue = (page: Page) => page.getByTestId('overlay-value')

/** Waits until the panel has exactly these figures. */
export async function expectOdds(page: Page, { runs, headline, heroes, gold }: BatchReport) {
  await expect(page.locator('[data-stale=false]').getByTestId('basis')).toContainText(
    `from ${runs.toLocaleString('en-US')} runs`,
  )
  await expect(page.getByTestId('headline').locator('strong')).toHaveText(
    formatShare(headline.mean),
  )
  await expect(page.getByTestId('mean-Gold')).toContainText(`${formatAmount(gold.mean)} ±`)
  const figures = heroes.flatMap(({ escape, death, wandering, gold }) => [
    ...[escape, death, wandering].map(({ mean }) => formatShare(mean)),
    formatAmount(gold.mean),
  ])
  await expect(rowsOf(page, 'Odds of each hero').locator('.estimate')).toHaveText(
    figures.map((figure) => new RegExp(`^${figure} ±`)),
  )
}

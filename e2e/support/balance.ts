// Opens the Balance panel, and compares what it shows with the core's own batch.
import { expect, type Page } from '@playwright/test'
import type { BatchReport } from '#core/simulation/batch/report'
import { formatAmount, formatShare } from '../../src-renderer/analyze/balance/wording'
import { rowsOf } from './controls'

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
  const figures = heroes.flatMap(({ escape, cleared, death, unfinished, gold }) => [
    ...[headline.measure === 'escape' ? escape : cleared, death, unfinished].map(({ mean }) =>
      formatShare(mean),
    ),
    formatAmount(gold.mean),
  ])
  await expect(rowsOf(page, 'Odds of each hero').locator('.estimate')).toHaveText(
    figures.map((figure) => new RegExp(`^${figure} ±`)),
  )
}

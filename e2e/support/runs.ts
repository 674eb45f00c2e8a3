// Drives and reads the run panel.
import { expect, type Page } from '@playwright/test'
import type { RunResult } from '#core/simulation/outcome'
import { rowsOf } from './controls'

export const heroRows = (page: Page) => rowsOf(page, 'Heroes in the run')

export const expectTurn = (page: Page, turn: number) =>
  expect(page.getByTestId('run-turn')).toContainText(`Turn ${turn.toLocaleString('en-US')} of`)

export async function runToEnd(page: Page) {
  await page.getByLabel('Speed').selectOption('Fastest')
  await page.getByRole('button', { name: 'Run', exact: true }).click()
  await expect(page.getByTestId('run-end')).toContainText('Ended')
}

/** Checks the turn, and each hero's health, gold and fate. */
export async function expectResult(page: Page, { turns, heroes }: RunResult) {
  await expectTurn(page, turns)
  await expect(heroRows(page)).toHaveText(
    heroes.map(
      ({ name, health, gold, fate }) =>
        new RegExp(`${name}\\s*health ${health}\\s*gold ${gold}\\s*${fate}`, 'i'),
    ),
  )
}

// The window's buttons, tabs, lists and keys.
import type { Page } from '@playwright/test'

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

export const answer = (page: Page, label: string) =>
  page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click()

export const tabNames = (page: Page) =>
  page.getByRole('navigation', { name: 'Open levels' }).locator('.name')

export const rowsOf = (page: Page, list: string) =>
  page.getByRole('listbox', { name: list, exact: true }).getByRole('option')

export const showPanel = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Sandbox' }).getByRole('tab', { name }).click()

export const pick = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Palette' }).getByRole('button', { name, exact: true }).click()

/** Presses each of `keys`, which spaces part. Ctrl is Cmd on a Mac. */
export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace('Ctrl', 'ControlOrMeta'))
}

export async function holding(page: Page, key: string, action: () => Promise<unknown>) {
  await page.keyboard.down(key)
  await action()
  await page.keyboard.up(key)
}

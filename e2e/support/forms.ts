// The fields of the side panel and of dialogs.
import { expect, type Locator, type Page } from '@playwright/test'
import { press } from './controls'
import { levelCanvas } from './editor'

export const field = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true })

export const choice = (within: Page | Locator, name: string) =>
  within.getByRole('combobox', { name, exact: true })

/** Types over what a field holds, key by key. A line break is Enter. */
export async function type(within: Page | Locator, name: string, text: string) {
  await field(within, name).selectText()
  await field(within, name).pressSequentially(text)
}

/** Fills in the New Level dialog, and waits for the level to take the keys. */
export async function newLevel(page: Page, { width, height, name = '' }) {
  await press(page, 'Ctrl+n')
  const dialog = page.getByRole('dialog')
  if (name) await type(dialog, 'Name', name)
  await type(dialog, 'Width', `${width}`)
  await type(dialog, 'Height', `${height}\n`)
  await expect(levelCanvas(page)).toBeFocused()
}

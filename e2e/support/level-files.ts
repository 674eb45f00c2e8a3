import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { levelCanvas } from './editor'

export const OPEN_ROWS = ['111', '111', '111']
/** `OPEN_ROWS` after `toggleMiddleCell`. */
export const RING_ROWS = ['111', '101', '111']

export function writeLevelFile(path: string, cells = OPEN_ROWS, rest = {}): string {
  const size = { width: cells[0].length, height: cells.length }
  writeFileSync(
    path,
    JSON.stringify({ format: 'mazewright-level', version: 1, ...size, cells, ...rest }),
  )
  return path
}

export const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : null)

/** The rows of a saved level, or null while there is no file. */
export const rowsOf = (path: string) => JSON.parse(textOf(path) ?? '{}').cells ?? null

/** A level opens fitted to the canvas, with the brush in hand. */
export const toggleMiddleCell = (page: Page) => levelCanvas(page).click()

export const tabNames = (page: Page) =>
  page.getByRole('navigation', { name: 'Open levels' }).locator('.name')

export const answer = (page: Page, label: string) =>
  page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click()

import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test as base, type App } from './app'
import { levelCanvas, readJson } from './editor'

interface Editing {
  app: App
  page: Page
  /** Saves, and checks the file: its cells as a picture, and any other fields. */
  expectSaved(picture: string | null, fields?: object): Promise<void>
}

/** A picture is rows of # for wall and . for floor, with spaces between the rows. */
const rowsOf = (picture: string) => picture.replaceAll('#', '0').replaceAll('.', '1').split(' ')

export const test = base.extend<{ edit: (picture: string, fields?: object) => Promise<Editing> }>({
  edit: ({ launch, scratch }, use) =>
    use(async (picture, fields) => {
      const path = scratch('level.mazewright')
      const cells = rowsOf(picture)
      const header = { format: 'mazewright-level', version: 1 }
      const size = { width: cells[0].length, height: cells.length }
      writeFileSync(path, JSON.stringify({ ...header, ...size, cells, ...fields }))
      const app = await launch({ files: [path] })
      const { page } = app
      await expect(page.getByTestId('level-size')).toHaveText(`${size.width} × ${size.height}`)
      await levelCanvas(page).focus()

      async function expectSaved(picture: string | null, fields = {}) {
        await page.keyboard.press('ControlOrMeta+s')
        const expected = { ...(picture && { cells: rowsOf(picture) }), ...fields }
        await expect.poll(() => readJson(path)).toMatchObject(expected)
      }
      return { app, page, expectSaved }
    }),
})

/** Presses each of `keys`, which spaces part. Ctrl is Cmd on a Mac. */
export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace('Ctrl', 'ControlOrMeta'))
}

export async function holding(page: Page, key: string, action: () => Promise<unknown>) {
  await page.keyboard.down(key)
  await action()
  await page.keyboard.up(key)
}

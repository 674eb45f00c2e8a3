import type { Page } from '@playwright/test'
import { expect, test as base, type App } from './app'
import { levelCanvas } from './editor'
import { readJson, writeLevelFile } from './level-files'

interface Editing {
  app: App
  page: Page
  /** Saves, and checks the file: its cells as a picture, and any other fields. */
  expectSaved(picture: string | null, fields?: object): Promise<void>
}

/** A picture is rows of # for wall and . for floor, with spaces between the rows. */
const cellsOf = (picture: string) => picture.replaceAll('#', '0').replaceAll('.', '1').split(' ')

export const test = base.extend<{ edit: (picture: string, fields?: object) => Promise<Editing> }>({
  edit: ({ launch, scratch }, use) =>
    use(async (picture, fields) => {
      const cells = cellsOf(picture)
      const path = writeLevelFile(scratch('level.mazewright'), cells, fields)
      const app = await launch({ files: [path] })
      const { page } = app
      await expect(page.getByTestId('level-size')).toHaveText(
        `${cells[0].length} × ${cells.length}`,
      )
      await levelCanvas(page).focus()

      async function expectSaved(picture: string | null, fields = {}) {
        await page.keyboard.press('ControlOrMeta+s')
        const expected = { ...(picture && { cells: cellsOf(picture) }), ...fields }
        await expect.poll(() => readJson(path)).toMatchObject(expected)
      }
      return { app, page, expectSaved }
    }),
})

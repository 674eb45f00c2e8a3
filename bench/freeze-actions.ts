// What a designer commonly does with a large level, in an order in which each step can follow the last.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { answer, press, rowsOf } from '../e2e/support/controls'
import { dragCells, levelCanvas, type XY } from '../e2e/support/editor'
import { choice, field, type } from '../e2e/support/forms'
import type { App } from '../e2e/support/launch'

export type Action = [name: string, act: () => Promise<unknown>]

const PATIENCE = { timeout: 120_000 }

export function actionsOn(app: App, folder: string, side: number) {
  const { page } = app
  const keys = async (pressed: string) => {
    await levelCanvas(page).focus()
    await press(page, pressed)
  }
  const key = (name: string, pressed: string): Action => [name, () => keys(pressed)]
  const at = (share: number): XY => [Math.floor(share * side), Math.floor(share * side)]
  const panel = (name: string): Action => [
    `the ${name} panel`,
    () => app.clickMenu('View', 'Show Panel', name),
  ]
  const written = (name: string) =>
    expect.poll(() => existsSync(join(folder, name)), PATIENCE).toBe(true)

  /** The keyboard reaches one cell exactly, at any zoom. */
  async function fillAt(cell: XY) {
    await keys('f Ctrl+l')
    await page.getByRole('dialog').waitFor()
    await page.keyboard.insertText(cell.join(', '))
    await press(page, 'Enter')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await keys('Ctrl+/ Enter')
    await expect(page).toHaveTitle(/^[^\w]/, PATIENCE)
  }

  const fill = (cell: XY): Action[] => [
    ['fill', () => fillAt(cell)],
    key('undo the fill', 'Ctrl+z'),
  ]

  const editing: Action[] = [
    key('invert', 'Ctrl+i'),
    key('undo the inverting', 'Ctrl+z'),
    key('select all', 'r Ctrl+a'),
    key('rotate all', 'z'),
    key('undo the rotation', 'Ctrl+z'),
    key('copy all', 'Ctrl+c'),
    ['select most', () => keys('Escape').then(() => dragCells(page, [at(0.02), at(0.9)]))],
    ['move most', () => dragCells(page, [at(0.5), at(0.52), at(0.55)])],
    key('flip most', 'x'),
    key('undo the flip', 'Ctrl+z'),
    key('undo the move', 'Ctrl+z'),
    key('delete most', 'Delete'),
    key('undo the deletion', 'Ctrl+z'),
    key('cut most', 'Ctrl+x'),
    key('undo the cut', 'Ctrl+z'),
    ['crop', () => app.clickMenu('Edit', 'Crop to Selection')],
    key('undo the crop', 'Escape Ctrl+z'),
    [
      'resize',
      async () => {
        await keys('Ctrl+r')
        await type(page, 'Width', '1000\t')
        await answer(page, 'Resize')
      },
    ],
    key('undo the resizing', 'Ctrl+z'),
    key('add a floor', 'Shift+F'),
    key('undo the floor', 'Ctrl+z Ctrl+/'),
    [
      'take up the paste',
      async () => {
        await keys('Ctrl+v')
        await page.getByText('As New Level').waitFor(PATIENCE)
      },
    ],
    ['paste', () => dragCells(page, [at(0.55)])],
    key('undo the paste', 'Escape Ctrl+z'),
  ]

  const running: Action[] = [
    key('start a run', 'F5'),
    key('step', 'F6 F6 F6'),
    key('run to the end', `${'F9 '.repeat(12)}F5`),
    [
      'seek',
      async () => {
        const slider = page.getByRole('slider').first()
        for (const end of ['End', 'Home', 'End']) await slider.press(end)
      },
    ],
    [
      'play',
      async () => {
        await keys('Escape F7')
        await page.getByText(/^Playing as/).waitFor({ state: 'attached' })
        await keys('d s a w')
      },
    ],
    key('back to editing', 'Escape Escape'),
  ]

  const files: Action[] = [
    [
      'save',
      () => app.saveAs(join(folder, 'saved.mazewright')).then(() => written('saved.mazewright')),
    ],
    [
      'export to Tiled',
      async () => {
        await app.stubSaveDialog(join(folder, 'exported.tmx'))
        await app.clickMenu('File', 'Export')
        await answer(page, 'Export…')
        await written('exported.tmx')
      },
    ],
  ]

  const panels = [
    'Heroes',
    'Exits',
    'Level',
    'History',
    'Problems',
    'Balance',
    'Solver',
    'Run',
    'Monsters',
  ].map(panel)

  const allMonsters: Action[] = [
    [
      'select every monster',
      async () => {
        await rowsOf(page, 'Monsters').first().click()
        await press(page, 'Shift+End')
      },
    ],
    [
      'edit every monster',
      async () => {
        await field(page, 'Damage').fill('7')
        await press(page, 'Enter')
      },
    ],
    key('undo the edit of every monster', 'Ctrl+z'),
    key('duplicate every monster', 'Ctrl+d'),
    key('undo the duplicating', 'Ctrl+z'),
    ['sort the monsters', () => choice(page, 'Sort monsters').selectOption('name')],
    ['search the monsters', () => page.getByLabel('Search monsters').pressSequentially('12')],
  ]

  const generate: Action = [
    'generate',
    async () => {
      await keys('Escape Escape Ctrl+Shift+g')
      await answer(page, 'Generate')
      await page.getByRole('dialog').waitFor({ state: 'detached', ...PATIENCE })
    },
  ]

  return { fill, editing, running, files, panels, allMonsters, generate }
}

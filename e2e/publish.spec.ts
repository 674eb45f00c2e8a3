import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, mergeTests } from '@playwright/test'
import { overlayValue } from './support/balance'
import { test as webTest } from './support/browser'
import { answer, button, press, rowsOf, tabNames } from './support/controls'
import { clickCell, expectAccessible, hoverCell } from './support/editor'
import { expectState, test as gameTest, walk } from './support/game'
import { textOf, writeLevelFile } from './support/level-files'

const test = mergeTests(gameTest, webTest)

const heroes = [{ x: 0, y: 0, name: 'Ada', health: 5 }]
const HALL = {
  name: 'Hall',
  heroes,
  monsters: [{ x: 1, y: 1, name: 'Ogre', damage: 9 }],
  exits: [{ x: 2, y: 0 }],
}

test('tabs are published in order, after a warning, and plays come back', async ({
  launch,
  scratch,
  openGame,
}) => {
  const files = [
    writeLevelFile(scratch('empty.mazewright'), ['11'], { name: 'Empty' }),
    writeLevelFile(scratch('hall.mazewright'), ['111', '111'], HALL),
    writeLevelFile(scratch('shut.mazewright'), ['101'], {
      name: 'Shut',
      heroes,
      exits: HALL.exits,
    }),
  ]
  const app = await launch({ files })
  const { page } = app
  const dialog = page.getByRole('dialog')
  await app.clickMenu('File', 'Publish')
  await expect(dialog).toContainText('It cannot be won: no exit can be reached alive')
  await dialog.getByRole('checkbox', { name: 'Empty' }).check()
  await expect(dialog).toContainText('It has no hero to play')
  await expect(button(page, 'Publish Anyway…')).toBeDisabled()
  await dialog.getByRole('checkbox', { name: 'Empty' }).uncheck()
  await dialog.getByRole('checkbox', { name: 'Hall' }).check()
  await expect(dialog).toContainText('Par is 2 turns')
  await button(page, 'Play Hall earlier').click()
  await button(page, 'Play Hall earlier').click()
  await dialog.getByLabel('Title').fill('Two rooms')
  await app.stubSaveDialog(scratch('game.html'))
  await answer(page, 'Publish Anyway…')
  await expect.poll(() => textOf(scratch('game.html'))).toContain('</html>')
  expect(statSync(scratch('game.html')).size).toBeLessThan(300_000)

  const game = await openGame(scratch('game.html'))
  await expect(game).toHaveTitle('Two rooms')
  await walk(game, 'sd')
  await expectState(game, 'lost')
  const early = await game.getByLabel('Play code').inputValue()
  await press(game, 'Enter')
  await walk(game, 'dd')
  await expectState(game, 'won')
  await press(game, 'Enter')
  await expect(game.getByRole('heading')).toHaveText('Shut')
  await press(game, 'Escape')
  const late = await game.getByLabel('Play code').inputValue()

  await tabNames(page).getByText('hall.mazewright').click()
  await app.clickMenu('File', 'Paste Play Codes')
  const wrapped = late.toLowerCase().replace(/.{20}/g, '$&\n> ')
  await dialog.getByLabel('Play codes').fill(`Mine: ${early}!\n${early.slice(0, -1)}\n${wrapped}`)
  await expect(dialog).toContainText('Line 2: the code is cut short')
  await expect(rowsOf(page, 'Plays')).toHaveText([/killed by Ogre on turn 2/, /won in 2 turns/])
  await expectAccessible(page)
  await answer(page, 'Add 2 Codes')
  const people = rowsOf(page, 'Odds of each player').filter({ hasText: 'people' })
  await expect(people.getByTitle(/2 plays by 1 person/)).toBeVisible()
  await expect(people.locator('.estimate').first()).toContainText('50')
  await expect(people).toHaveAttribute('aria-selected', 'true')
  await expect(rowsOf(page, 'Deadliest monsters')).toHaveText([/Ogre.*50%/])
  await hoverCell(page, [2, 1])
  await expect(overlayValue(page)).toHaveText('never visited')
  await hoverCell(page, [0, 1])
  await expect(overlayValue(page)).toContainText('0.5')

  await clickCell(page, [2, 1])
  await expect(people).toContainText('2 of another version')
  await press(page, 'Ctrl+z')
  await app.clickMenu('File', 'Paste Play Codes')
  await rowsOf(page, 'Plays').first().dblclick()
  await expect(page.getByText(/Ada kills Ogre at \(1, 1\) but dies/).first()).toBeVisible()
})

test('the browser version publishes with its server stopped', async ({ startWeb, scratch }) => {
  const web = await startWeb()
  await web.context.addInitScript('window.showSaveFilePicker = undefined')
  const page = await web.open()
  web.stopServer()
  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Publish…' }).click()
  const downloading = page.waitForEvent('download')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Publish/ })
    .click()
  await (await downloading).saveAs(scratch('game.html'))
  await page.goto(pathToFileURL(scratch('game.html')).href)
  await expectState(page, 'playing')
})

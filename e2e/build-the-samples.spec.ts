// The puzzle samples and the sample game, made again in the window from nothing.
import { writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { judge } from '#core/analysis/solver/verdict'
import { readGame, writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import type { App } from './support/app'
import { answer, button, press, rowsOf, showPanel } from './support/controls'
import { levelCanvas } from './support/editor'
import { newLevel, type } from './support/forms'
import { expectState, test, walk } from './support/game'
import { levelAt, textOf } from './support/level-files'
import { playerOn, readOverdue, winOverdue } from './support/overdue'
import { chooseLook, redraw } from './support/redraw'
import { saveAndReopen } from './support/reopen'

test.setTimeout(400_000)

/** Types are listed as they were first placed, which makes no difference. */
function contentOf(level: Level) {
  const file = JSON.parse(Buffer.from(writeLevel(level).bytes).toString())
  return { ...file, types: Object.fromEntries(file.types.map((type) => [type.name, type])) }
}

async function publish(app: App, path: string): Promise<string> {
  await app.clickMenu('File', 'Publish')
  await expect(app.page.getByRole('dialog')).toContainText('Par is')
  await app.stubSaveDialog(path)
  await answer(app.page, 'Publish…')
  await expect.poll(() => textOf(path)).toContain('</html>')
  return path
}

for (const name of ['doorstop', 'frost-hollow', 'robber-hall']) {
  test(`${name} is drawn, saved, reopened, proven, published and won`, async ({
    app,
    scratch,
    openGame,
  }) => {
    const { page } = app
    const sample = levelAt(`resources/samples/${name}.mazewright`)
    await newLevel(page, sample)
    await chooseLook(app, sample)
    await redraw(app, sample)

    const path = scratch(`${name}.mazewright`)
    await saveAndReopen(app, path)
    expect(contentOf(levelAt(path))).toEqual(contentOf(sample))
    await expect(page.getByTestId('verdict')).toHaveText(/^\s*Can be won/)
    await showPanel(page, 'Problems')
    await expect(page.getByText('No problems')).toBeVisible()

    const game = await openGame(await publish(app, scratch('game.html')))
    await walk(game, judge(sample, { work: 30_000_000 }).win.script)
    await expectState(game, 'won')
  })
}

test('Overdue is gathered, drawn, written, proven, published and won', async ({
  app,
  scratch,
  openGame,
}) => {
  const { page } = app
  const sample = readOverdue()
  const [{ level: garden }, ...others] = sample.levels
  const cards = rowsOf(page, 'Levels of the game')
  await app.clickMenu('File', 'New Game')
  await page.getByRole('checkbox', { name: 'Dragon Keep' }).uncheck()
  await type(page, 'Title', `${sample.title}\n`)

  const files = others.map(({ level }) => {
    writeFileSync(scratch(`${level.name}.mazewright`), writeLevel(level).bytes)
    return scratch(`${level.name}.mazewright`)
  })
  await app.stubOpenDialog(...files)
  await app.clickMenu('Game', 'Bring In Levels')
  await expect(cards).toHaveCount(7)

  await button(page, 'Add Level').click()
  await cards.nth(1).dblclick()
  await page.keyboard.type(`${garden.name}\n`)
  await cards.nth(1).dragTo(cards.first(), { targetPosition: { x: 4, y: 20 } })
  await expect(cards).toContainText(sample.levels.map(({ level }) => level.name))
  await levelCanvas(page).focus()
  await press(page, 'Ctrl+a Delete Escape Ctrl+r')
  await type(page.getByRole('dialog'), 'Width', `${garden.width}`)
  await type(page.getByRole('dialog'), 'Height', `${garden.height}\n`)
  await chooseLook(app, garden, { isOwn: true })
  await redraw(app, garden)

  const write = async (screen: string, label: string, text: string) => {
    await page.getByRole('radio', { name: screen, exact: true }).check()
    await page.getByLabel(label).pressSequentially(text)
  }
  await button(page, 'Story').click()
  await write('Title', 'Author', sample.author)
  await write('Intro', 'Intro of the game', sample.intro)
  for (const [index, { intro }] of sample.levels.entries()) {
    if (index > 0) await cards.nth(index).click()
    await write(`Before Level ${index + 1}`, 'Intro of the level', intro)
  }
  await write('Ending', 'Ending of the game', sample.ending)
  for (const name of sample.carry) await page.getByRole('checkbox', { name }).check()

  const path = scratch('overdue.mazegame')
  await saveAndReopen(app, path)
  const told = (game) => ({
    ...game,
    levels: game.levels.map(({ level, intro }) => ({ intro, ...contentOf(level) })),
  })
  expect(told(readGame(textOf(path)).game)).toEqual(told(sample))
  await expect(page.getByTestId('game-verdict')).toHaveText('Can be won', { timeout: 60_000 })
  await winOverdue(playerOn(await openGame(await publish(app, scratch('game.html')))))
})

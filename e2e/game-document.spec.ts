import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { readGame, readGameFile, writeGame } from '#core/formats/index'
import { gameOf } from '#core/game/game'
import { writeCode } from '#core/playtest/play-code'
import { stampOf } from '#core/playtest/stamp'
import { sketch } from '#core/simulation/testing/levels'
import { expect, test, type App } from './support/app'
import { answer, button, press, rowsOf, showPanel, tabNames } from './support/controls'
import { clickCell, expectAccessible, expectCell, levelCanvas } from './support/editor'
import { levelAt, textOf, writeLevelFile } from './support/level-files'

const GAME = readFileSync('src-core/formats/fixtures/game-1.mazegame', 'utf8')

const cards = (page: Page) => rowsOf(page, 'Levels of the game')
const expectLevels = (page: Page, names: string) =>
  expect(cards(page)).toHaveText(names.split(',').map((name, at) => `${at + 1} ${name}`))
const expectShown = (page: Page, name: string) =>
  expect(cards(page).and(page.locator('[aria-selected=true]'))).toContainText(name)

async function openGame(launch, scratch, text = GAME) {
  const path = scratch('three.mazegame')
  writeFileSync(path, text)
  const app: App = await launch({ files: [path], size: { width: 1024, height: 640 } })
  await expect(app.page).toHaveTitle('three.mazegame – Mazewright')
  for (const dismiss of await app.page.getByRole('button', { name: 'Dismiss' }).all()) {
    await dismiss.click()
  }
  return { app, page: app.page, path }
}

async function saved(app: App, path: string) {
  await app.clickMenu('File', 'Save')
  await expect(app.page).toHaveTitle(/^\w+\.mazegame/)
  return readGameFile(textOf(path)!).game
}

test('a game is begun, arranged, written and undone as one document', async ({ app, scratch }) => {
  const { page } = app
  await app.open(writeLevelFile(scratch('a.mazewright'), undefined, { name: 'First' }))
  await expect(page).toHaveTitle('a.mazewright – Mazewright')
  await expect(page.getByRole('region', { name: 'Game' })).toHaveCount(0)
  await app.clickMenu('File', 'New Game')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.type('Wick\n')
  await expect(page).toHaveTitle('● Wick – Mazewright')

  await button(page, 'Add Level').click()
  await clickCell(page, [1, 1])
  await app.clickMenu('Game', 'This Level', 'Duplicate Level')
  await expectLevels(page, 'First,Level 2,Level 3')
  await cards(page).last().dblclick()
  await page.keyboard.type('Last\n')
  await cards(page)
    .last()
    .dragTo(cards(page).first(), { targetPosition: { x: 4, y: 20 } })
  await expectLevels(page, 'Last,First,Level 2')
  await app.stubOpenDialog(writeLevelFile(scratch('b.mazewright'), ['11'], { name: 'Brought' }))
  await button(page, 'Bring In Levels…').click()
  await expectLevels(page, 'Last,Brought,First,Level 2')
  await page.getByRole('listbox', { name: 'Levels of the game' }).focus()
  await press(page, 'ArrowRight Delete Ctrl+ArrowLeft')
  await expectLevels(page, 'Last,Level 2,Brought')

  await button(page, 'Story').click()
  await page.getByLabel('Author').pressSequentially('Me\n')
  await page.getByRole('radio', { name: 'Before Level 2' }).check()
  await page.getByLabel('Intro of the level').pressSequentially('Go\non')
  await cards(page).first().click()
  await expect(page.getByLabel('Intro of the level')).toHaveValue('')
  await page.getByRole('checkbox', { name: 'Gold' }).check()
  await page.getByRole('radio', { name: 'Ending' }).check()
  await expectAccessible(page)
  await page.getByLabel('Ending of the game').pressSequentially('Done')
  await app.saveAs(scratch('wick'))
  await expect(page).toHaveTitle('wick.mazegame – Mazewright')
  const { game } = readGame(textOf(scratch('wick.mazegame'))!)
  expect(game).toMatchObject({ title: 'Wick', author: 'Me', ending: 'Done', carry: ['gold'] })
  expect(game.levels.map(({ level, intro }) => [level.maze.isOpen(1, 0), intro])).toEqual([
    [true, ''],
    [true, 'Go\non'],
    [true, ''],
  ])

  await tabNames(page).first().click()
  await expect(page.getByRole('region', { name: 'Story' })).toHaveCount(0)
  await tabNames(page).last().click()
  await press(page, Array(10).fill('Ctrl+z').join(' '))
  await expectLevels(page, 'First,Level 2')
  await expectCell(page, [1, 1], /closed/)
  await cards(page).first().click()
  await press(page, 'Ctrl+z')
  await expectShown(page, 'Level 2')
  await expectCell(page, [1, 1], /open/)
  await press(page, Array(11).fill('Ctrl+y').join(' '))
  await expect(page).toHaveTitle('wick.mazegame – Mazewright')

  await app.stubSaveDialog(scratch('out'))
  await app.clickMenu('Game', 'This Level', 'Save Level as a File')
  await expect(page.getByText('Saved out.mazewright').first()).toBeVisible()
  expect(levelAt(scratch('out.mazewright')).name).toBe('Last')
})

test("a type is the game's, through the clipboard too", async ({ launch, scratch }) => {
  const { app, page, path } = await openGame(launch, scratch)
  await cards(page).nth(1).click()
  await press(page, 'Ctrl+a Ctrl+c')
  await cards(page).first().click()
  await press(page, 'Ctrl+v')
  await levelCanvas(page).click()
  await page.getByRole('tab', { name: 'Monsters' }).click()
  await rowsOf(page, 'Monsters').first().click()
  await button(page, 'Edit type').click()
  await page.keyboard.type('Troll')
  await page.getByRole('dialog').getByLabel('Damage', { exact: true }).fill('5')
  await press(page, 'Enter')
  const monstersIn = ({ levels }) =>
    levels.flatMap(({ level }) => level.monsters.map(({ type, damage }) => `${type} ${damage}`))
  await expect(rowsOf(page, 'Monsters')).toHaveText([/Troll/])
  expect(monstersIn(await saved(app, path))).toEqual(['Troll 5', 'Troll 5'])
  await levelCanvas(page).focus()
  await press(page, 'Ctrl+z')
  await expect(page).toHaveTitle(/^●/)
  expect(monstersIn(await saved(app, path))).toEqual(['Ogre 3', 'Ogre 3'])
})

test('a level is dropped on the strip, another gets its own look, and all are published', async ({
  launch,
  scratch,
}) => {
  const { app, page, path } = await openGame(launch, scratch)
  const session = await page.context().newCDPSession(page)
  const { x, y } = (await cards(page).nth(1).boundingBox())!
  const things = { heroes: [{ x: 0, y: 0, name: 'Ada', health: 9 }], exits: [{ x: 1, y: 0 }] }
  const files = [writeLevelFile(scratch('b.mazewright'), ['11'], { name: 'Dropped', ...things })]
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files, dragOperationsMask: 1 }
    await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 20, data })
  }
  await expectLevels(page, 'Cellar,Dropped,Hall,Garden')
  await expect(tabNames(page).filter({ hasText: 'b.mazewright' })).toHaveCount(0)

  await cards(page).first().click()
  await page.getByRole('tab', { name: 'Level', exact: true }).click()
  await button(page, 'Look').click()
  await page.getByLabel("Change this level's look only").check()
  await page.getByRole('radio', { name: 'Forest' }).check()
  const themes = (await saved(app, path)).levels.map(({ level }) => level!.look.theme)
  expect(themes).toEqual(['forest', 'cave', 'cave', 'forest'])

  await app.stubSaveDialog(scratch('out.html'))
  await app.clickMenu('File', 'Publish')
  await expect(page.getByRole('dialog')).toContainText('4 levels in one web page')
  await answer(page, 'Publish…')
  await expect.poll(() => textOf(scratch('out.html'))).toContain('<title>Three Rooms')
})

test('one level of a game can be imported', async ({ app, scratch }) => {
  writeFileSync(scratch('three.mazegame'), GAME)
  await app.stubOpenDialog(scratch('three.mazegame'))
  await app.clickMenu('File', 'Import')
  await app.page.getByRole('dialog').getByLabel('Level', { exact: true }).selectOption('2')
  await expect(app.page.getByRole('dialog')).toContainText('4 × 1')
  await answer(app.page, 'Import')
  await expectCell(app.page, [2, 0], /Ogre/)
  await clickCell(app.page, [1, 0])
  await app.stubSaveDialog(scratch('hall'))
  await app.clickMenu('File', 'Save')
  await expect(app.page).toHaveTitle('hall.mazewright – Mazewright')
  expect(textOf(scratch('three.mazegame'))).toBe(GAME)
})

test('Tune changes a type in one level or, if asked, in all', async ({ launch, scratch }) => {
  const { level: hall } = readGame(GAME).game.levels[1]
  hall.heroes = [hall.heroes[0].with({ health: 8, attack: 4 })]
  hall.monsters = [hall.monsters[0].with({ health: null, damage: 10 })]
  hall.types = [{ ...hall.types[0], values: { damage: 10 } }]
  hall.targets = [{ player: 'runner', measure: 'escape', value: 1 }]
  const text = Buffer.from(writeGame(gameOf([hall, hall]))).toString()
  const { app, page, path } = await openGame(launch, scratch, text)
  const weakened = async () =>
    (await saved(app, path)).levels.map(({ level }) => level!.monsters[0].damage < 10)
  await showPanel(page, 'Balance')
  await page.getByRole('radio', { name: 'Tune' }).check()
  await button(page, 'Tune').click()
  const result = page.getByRole('region', { name: /^Result/ }).filter({ hasText: 'Every Ogre' })
  const apply = result.first().getByRole('button', { name: 'Apply' })
  await apply.click({ timeout: 60_000 })
  await expect(page).toHaveTitle(/^●/)
  expect(await weakened()).toEqual([true, false])
  await press(page, 'Ctrl+z')
  await page.getByLabel('Types, in all levels').check()
  await apply.click()
  expect(await weakened()).toEqual([true, true])
})

test('a game comes back after a kill, a quit and a change on disk', async ({ launch, scratch }) => {
  const { app: killed, path } = await openGame(launch, scratch)
  const folder = join(killed.dataFolder, 'recovery')
  const journaled = (text: string) =>
    expect
      .poll(() =>
        (statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : []).some((name) =>
          textOf(join(folder, name))?.includes(text),
        ),
      )
      .toBe(true)
  await clickCell(killed.page, [1, 1])
  await journaled('Three Rooms')
  await clickCell(killed.page, [3, 1])
  await button(killed.page, 'Add Level').click()
  await journaled('Level 2')
  await killed.kill()

  const app = await launch({ dataFolder: killed.dataFolder })
  await expect(app.page).toHaveTitle('● three.mazegame – Mazewright')
  await expectShown(app.page, 'Level 2')
  const game = await saved(app, path)
  expect(game).toMatchObject({ words: { continue: 'Weiter' }, ending: 'Daylight.' })
  expect([...game.levels[0].level!.maze.cells].join('')).toBe('1111111111')
  expect(game.levels.map(({ level }) => level!.look.theme).join()).toBe('cave,cave,cave,forest')
  await cards(app.page).last().click()
  await app.requestClose()
  await app.exited()

  const { page } = await launch({ dataFolder: killed.dataFolder })
  await expect(page).toHaveTitle('three.mazegame – Mazewright')
  await expectShown(page, 'Garden')
  writeFileSync(path, GAME)
  await expectLevels(page, 'Cellar,Hall,Garden')
  await expectShown(page, 'Garden')
  await press(page, 'Ctrl+z')
  await expectLevels(page, 'Cellar,Level 2,Hall,Garden')
})

test('a damaged level is kept by saving, and can be mended', async ({ launch, scratch }) => {
  const damaged = GAME.replace('"name": "Hall",', '"name": "Hall"')
  const { app, page, path } = await openGame(launch, scratch, damaged)
  await expect(cards(page).nth(1)).toHaveAttribute('title', /Damaged: line 34: .*a comma/)
  await clickCell(page, [1, 1])
  const { levels } = await saved(app, path)
  expect(levels[1]).toMatchObject({ text: readGameFile(damaged).game.levels[1]['text'] })

  await cards(page).nth(1).click()
  await expect(page.getByRole('dialog')).toContainText('Line 5')
  await expectAccessible(page)
  await press(page, 'ArrowLeft ,')
  await answer(page, 'Mend')
  await expectCell(page, [2, 0], /Ogre/)
  expect((await saved(app, path)).levels[1].level!.monsters).toHaveLength(1)
})

test('play goes on with what is carried, and codes show where people stop', async ({
  launch,
  scratch,
}) => {
  const { app, page } = await openGame(launch, scratch)
  await press(page, 'F7')
  await expect(page.getByTestId('level-intro')).toContainText('Take the sword.')
  await press(page, 'd d s w d d')
  await expect(page.getByTestId('play-outcome')).toContainText('You won')
  await press(page, 'Enter')
  await expectShown(page, 'Hall')
  await expect(page.getByTestId('level-intro')).toContainText('arrives with 10 health, 4 attack')
  await press(page, 'd d d')
  await button(page, 'Go On').click()
  await expectShown(page, 'Garden')
  await press(page, 'd d Enter')
  await expect(page.getByLabel('Ending of the game')).toHaveValue('Daylight.')
  await press(page, 'Escape')
  await expect(page).toHaveTitle('three.mazegame – Mazewright')

  const stamps = readGame(GAME).game.levels.map(({ level }) => stampOf(level))
  const codeOf = (player: number, ...walks: string[]) =>
    writeCode({
      player,
      plays: walks.map((moves, at) => ({ level: stamps[at], serial: at + 1, seed: 1, moves })),
    })
  await app.clickMenu('File', 'Paste Play Codes')
  await page
    .getByRole('textbox', { name: 'Play codes' })
    .fill(`${codeOf(1, 'ddswdd', 'ddd', 'dd')} ${codeOf(2, 'dddd', 'd')}`)
  await answer(page, 'Add 2 Codes')
  await expect(page.getByTestId('people-summary')).toHaveText('1 of 2 people finished the game.')
  await expect(rowsOf(page, 'Where people stop')).toHaveText([/0 of 2/, /1 of 2/, /0 of 1/])
  await expectAccessible(page)
  await rowsOf(page, 'Where people stop').nth(1).click()
  await button(page, 'Last Try').click()
  await expect(page.getByText('Person 2, level 2')).toBeVisible()
})

test('the verdict finds the win that strands, and both are replayed', async ({
  launch,
  scratch,
}) => {
  const named = (name: string, rows: string[]) =>
    Object.assign(sketch(rows, { heroes: [{ health: 10 }] }), { name })
  const levels = [named('Fork', ['@6>', '...']), named('Guard', ['@7>'])]
  levels[1].heroes = [levels[1].heroes[0].with({ health: 1 })]
  const text = Buffer.from(writeGame(gameOf(levels))).toString()
  const { app, page } = await openGame(launch, scratch, text)
  const verdict = page.getByTestId('game-verdict')
  await expect(verdict).toHaveText('Cannot be won')
  await verdict.click()
  await page.getByRole('checkbox', { name: 'Health' }).check()
  await expect(page.getByTestId('whole-verdict')).toContainText('level 1 can be won with')
  await expect(page.getByRole('img', { name: /^Plot of each level/ })).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Watch It Strand').click()
  await expect(page.getByText(/the rest cannot be won/i).first()).toBeVisible()
  await verdict.click()
  await button(page, 'Watch a Win').click()
  await expect(page.getByText(/the game is won/i).first()).toBeVisible()
  await expectShown(page, 'Guard')

  await press(page, 'Escape F7')
  await expect(page.getByTestId('level-intro')).toContainText('arrives with 10 health')
  await press(page, 'Escape')
  await app.clickMenu('Game', 'This Level', 'Give the Hero What It Arrives With')
  await page.getByRole('tab', { name: 'Game' }).click()
  await page.getByRole('checkbox', { name: 'Health' }).uncheck()
  await expect(verdict).toHaveText('Can be won')
})

test('a level is judged for the hero as it arrives', async ({ launch, scratch }) => {
  const key = { x: 1, y: 0, key: 'red' }
  const levels = [sketch(['@..>'], { items: [key] }), sketch(['@..>'], { doors: [key] })]
  const text = Buffer.from(writeGame(gameOf(levels, { carry: ['keys'] }))).toString()
  const { page } = await openGame(launch, scratch, text)
  const [verdict, status] = [page.getByTestId('verdict'), page.locator('.status-bar')]
  await showPanel(page, 'Problems')
  await expect(page.getByText('No problems were found.')).toBeVisible()
  await cards(page).last().click()
  await expect(status).toContainText(/Arriving with 1 key \(red\):\s*Can be won/)
  await expect(page.getByText('For Ada arriving with 1 key (red).')).toBeVisible()
  await expect(page.getByText('No problems were found.')).toBeVisible()
  await showPanel(page, 'Balance')
  await expect(page.getByText("By the hero's own values")).toBeVisible()
  await verdict.click()
  const shortest = page.getByRole('group', { name: 'Shortest win' })
  await expect(shortest).toContainText('3 steps')
  await shortest.getByRole('button', { name: 'Watch' }).click()
  await expect(page.getByText(/escaped/i).first()).toBeVisible()
  await press(page, 'Escape')

  await page.getByRole('tab', { name: 'Game' }).click()
  await page.getByRole('checkbox', { name: 'Keys' }).uncheck()
  await expect(verdict).toHaveText('Cannot be won')
  await expect(status).not.toContainText('Arriving')
  await page.getByRole('checkbox', { name: 'Keys' }).check()
  await expect(verdict).toHaveText('Can be won')
  await cards(page)
    .last()
    .dragTo(cards(page).first(), { targetPosition: { x: 4, y: 20 } })
  await expect(verdict).toHaveText('Cannot be won')
  await cards(page).last().click()
  await expect(status).toContainText(/By its own values, as no way here is known:\s*Can be won/)
})

test('a longer search for the verdict can be canceled', async ({ launch, scratch }) => {
  // The exit kills, which only a search of every place of the blocks could prove.
  const blocks = [2, 4, 6, 8].flatMap((x) => [2, 4, 6, 8].map((y) => ({ x, y })))
  const level = sketch(['@...........', ...Array(10).fill('.'.repeat(12)), '...........>'], {
    blocks,
    plates: blocks.map(({ x, y }) => ({ x: x + 1, y: y + 1, heavy: true, sends: 'a' })),
    traps: [{ x: 11, y: 11, damage: 99 }],
  })
  const text = Buffer.from(writeGame(gameOf([level, level]))).toString()
  const { page } = await openGame(launch, scratch, text)
  const [verdict, longer] = [page.getByTestId('whole-verdict'), button(page, 'Search Longer')]
  await page.getByTestId('game-verdict').click()
  await page.getByRole('radio', { name: 'People' }).check()
  await expect(longer).toBeEnabled({ timeout: 60_000 })
  await longer.click()
  await button(page, 'Cancel').click()
  // The search itself would take several times as long.
  await expect(longer).toBeEnabled({ timeout: 5000 })
  await expect(verdict).toHaveText('No win was found for 2 levels.')
})

test('a Sokoban collection opens as a game, and each level gets its verdict', async ({
  app,
  scratch,
}) => {
  const { page } = app
  writeFileSync(scratch('set.xsb'), '#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####\n')
  await app.open(scratch('set.xsb'))
  await answer(page, 'All 2 Levels as a Game')
  await expect(page).toHaveTitle('set – Mazewright')
  await expect(cards(page).first().getByRole('img')).toHaveAccessibleName(/^Can be won\./)
  await expect(page.getByTestId('game-verdict')).toHaveText('Cannot be won')
})

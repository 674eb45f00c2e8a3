import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { writeLevel } from '#core/formats/index'
import { sketch } from '#core/simulation/testing/levels'
import { expect, test } from './support/app'
import { test as webTest } from './support/browser'

const HALL = writeLevel(sketch(['@..$..>', '.#.#.#.', '.......']), 'level').bytes
const SHORTEST = readFileSync('resources/strategies/shortest-way.js', 'utf8')
const going = (move) =>
  `export default (view) => {\n  console.log('turn', view.turn)\n  return ${move}\n}`

const partsOf = (page) => ({
  code: page.getByRole('textbox', { name: 'Code of the strategy' }),
  log: page.getByRole('listbox', { name: 'Log of the strategy' }),
  end: page.getByTestId('run-end'),
  button: (name) => page.getByRole('button', { name, exact: true }),
})

test('a strategy is typed, run, rewound, mended, compared, and kept over a restart', async ({
  launch,
  scratch,
}) => {
  writeFileSync(scratch('hall.mazewright'), HALL)
  const options = { files: [scratch('hall.mazewright')], dataFolder: scratch('data') }
  const app = await launch(options)
  const { page } = app
  const { code, log, end, button } = partsOf(page)
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('button', { name: /^Blank/ }).click()
  await code.click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type("export default (view) => {\nconsole.log('turn', view.turn)\n")
  await page.keyboard.type("while (view.turn > 2);\nreturn 'd'\n}")
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('alert')).toContainText(
    'my-strategy.js, line 3, turn 3, seed 1: it took more',
    { timeout: 60_000 },
  )
  await expect(page.locator('.cm-failed')).toContainText('while')
  await expect(end).toHaveText('Stopped on turn 3: my-strategy.js failed')
  await page.keyboard.press('Shift+F6')
  await expect(log.getByRole('option', { selected: true })).toHaveText(/turn 2/)
  // None of those letters chose a tool or edited the level.
  await expect(page).toHaveTitle('hall.mazewright – Mazewright')

  await button('Show in Players').click()
  const row = page
    .getByRole('listbox', { name: 'Odds of each player' })
    .getByRole('option', { name: /^my-strategy.js/ })
  await expect(row).toContainText('line 3, turn 3, seed 1', { timeout: 60_000 })
  await page.locator('.cm-line', { hasText: 'while' }).click()
  await page.keyboard.press('ControlOrMeta+Shift+k')
  await page.keyboard.press('F5')
  await expect(end).toContainText('Ended on turn 6')
  await app.clickMenu('Run', 'Balance', 'Compare Players')
  await expect(row).toContainText('100%')
  await row.click()
  await expect(row).toHaveAttribute('aria-selected', 'true')
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 })
  await app.clickMenu('Run', 'Balance', 'Replay the Best Run')
  await expect(page.getByText('Best run, as my-strategy.js')).toBeVisible()
  await expect(log).toContainText('turn 0')

  await app.kill()
  const again = partsOf((await launch(options)).page)
  // Whether the panel was open is a preference, which a kill may lose.
  const chip = again.button('Code Editor')
  if ((await chip.getAttribute('aria-pressed')) !== 'true') await chip.click()
  await expect(again.code).toContainText("console.log('turn', view.turn)")
  await expect(again.code).not.toContainText('while')
  await expect(again.log).toHaveCount(0)
})

test('a file is followed, and a contest is held, exported and replayed', async ({
  launch,
  scratch,
}) => {
  for (const folder of ['class', 'levels']) mkdirSync(scratch(folder))
  writeFileSync(scratch('levels/hall.mazewright'), HALL)
  writeFileSync(scratch('levels/nook.mazewright'), writeLevel(sketch(['@#', '.>']), 'level').bytes)
  writeFileSync(scratch('class/search.js'), SHORTEST)
  writeFileSync(scratch('class/right.js'), going('"up"'))
  writeFileSync(scratch('class/typo.js'), going('view.turn < 1 ? "s" : veiw.moves[0]'))
  const app = await launch({ files: [scratch('levels/hall.mazewright')] })
  const { page } = app
  const { code, end, button } = partsOf(page)
  await app.open(scratch('class/right.js'))
  await button('Run Code').click()
  await expect(page.getByRole('alert')).toContainText('right.js, line 3, turn 0')
  await code.click()
  await page.keyboard.type(' // mine')
  writeFileSync(scratch('class/right.js'), `\ufeff${going('"d"')}`.replaceAll('\n', '\r\n'))
  await expect(end).toContainText('Ended on turn 6')
  await expect(page.getByLabel('Strategy', { exact: true })).toContainText('right (edited).js')
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type(' // saved')
  await app.clickMenu('Edit', 'Undo')
  await expect(code).not.toContainText('saved')
  await app.clickMenu('Edit', 'Redo')
  await expect(code).toContainText('saved')
  await page.keyboard.press('ControlOrMeta+s')
  await expect
    .poll(() => readFileSync(scratch('class/right.js'), 'utf8'))
    .toBe(`${going('"d"')} // saved`)

  await app.clickMenu('Classroom', 'Contest')
  for (const [name, folder] of [
    ['Strategies', 'class'],
    ['Levels', 'levels'],
  ]) {
    await app.stubOpenDialog(scratch(folder))
    await page.getByRole('group', { name }).getByRole('button', { name: 'Choose a Folder' }).click()
    await expect(page.getByRole('group', { name })).toContainText(`in ${folder}`)
  }
  await expect(page.getByText('2 levels in levels')).toBeVisible()
  await page.getByLabel('Runs').last().fill('3')
  await button('Run the Contest').click()
  await expect(page.getByRole('rowheader')).toHaveText(['1 search.js', '2 right.js', '3 typo.js'], {
    timeout: 60_000,
  })
  await app.stubSaveDialog(scratch('out.csv'))
  await button('Export CSV…').click()
  await expect(() =>
    expect(readFileSync(scratch('out.csv'), 'utf8')).toContain('\n2,right.js,all,6,1,0.5,'),
  ).toPass()
  await button('Failed').last().click()
  await expect(
    page.getByRole('alert').filter({ hasText: 'typo.js, line 3, turn 1, seed 1' }),
  ).toBeVisible()
  await expect(page.locator('.cm-failed')).toContainText('veiw')

  writeFileSync(scratch('class/typo.js'), SHORTEST)
  writeFileSync(scratch('class/late.js'), going('"."'))
  await app.clickMenu('Classroom', 'Contest')
  await page.getByLabel('Fog: show only').check()
  await button('Run the Contest').click()
  await expect(page.getByRole('rowheader')).toHaveText(
    ['1 search.js', '1 typo.js', '3 right.js', '4 late.js'],
    { timeout: 60_000 },
  )
  await expect(page.getByRole('dialog')).toContainText('in fog')
  await expect(page.getByRole('button', { name: '100% 0 gold, 2 turns' })).toHaveCount(2)
})

webTest(
  'in a browser, with the server stopped, a strategy runs as deep as anywhere',
  async ({ startWeb }) => {
    const web = await startWeb()
    const page = await web.open()
    web.stopServer()
    const { code, log, button } = partsOf(page)
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('button', { name: /^Blank/ }).click()
    // Typing can come before the editor has heard of the selection that it replaces.
    await code.focus()
    await page.evaluate(() =>
      addEventListener('selectionchange', (event) => event.stopPropagation(), true),
    )
    await code.fill(`let depth = 0
    const down = () => (depth++, down())
    try { down() } catch { console.log(depth > 5000 ? 'deep' : 'shallow', depth) }
    export default () => 'd'`)
    await button('Run Code').click()
    await expect(log).toContainText('deep')
  },
)

webTest(
  'in a browser, a second contest never marks the old files',
  async ({ startWeb, scratch }) => {
    const page = await (await startWeb()).open()
    const { button } = partsOf(page)
    const hand = (name) =>
      page.evaluate(async (name) => {
        const root = await navigator.storage.getDirectory()
        const folder = await root.getDirectoryHandle('class', { create: true })
        const file = await (await folder.getFileHandle(name, { create: true })).createWritable()
        await file.write('export default () => "."')
        await file.close()
        window.showDirectoryPicker = async () => folder
      }, name)
    const choose = page
      .getByRole('group', { name: 'Strategies' })
      .getByRole('button', { name: 'Choose a Folder' })
    const expectRanked = async (...names) => {
      await button('Run the Contest').click()
      await expect(page.getByRole('rowheader')).toHaveText(names, { timeout: 60_000 })
    }
    await page.getByRole('menuitem', { name: 'Classroom' }).click()
    await page.getByRole('menuitem', { name: /^Contest/ }).click()
    await hand('ann.js')
    await choose.click()
    await expectRanked('1 ann.js')
    await hand('bob.js')
    await expectRanked('1 ann.js', '1 bob.js')

    // As in Firefox and Safari.
    await page.evaluate(() => (window.showDirectoryPicker = undefined))
    mkdirSync(scratch('class/cy'), { recursive: true })
    writeFileSync(scratch('class/cy/bot.js'), going('"."'))
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose.click()])
    await chooser.setFiles(scratch('class'))
    await expect(page.getByText('1 strategy in class')).toBeVisible()
    await expectRanked('1 cy/bot.js')
    await button('Run the Contest').click()
    await expect(page.getByRole('dialog')).toContainText('Choose the folder again')
  },
)

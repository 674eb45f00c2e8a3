// Work that takes a while: stopping it, and not doing it for a tab that nobody sees.
import { readdirSync } from 'node:fs'
import { expect, test as base } from './support/app'
import { button, press, rowsOf, showPanel } from './support/controls'
import { dragCells, levelCanvas } from './support/editor'
import { field, type } from './support/forms'
import { levelAt, openRows, writeLevelFile } from './support/level-files'

const test = base.extend({
  /** Its runs all last to the turn limit, for the gold is walled in. */
  slow: async ({ launch, scratch }, use) => {
    const path = writeLevelFile(scratch('slow.mazewright'), ['1111', '1111', '0000', '1111'], {
      gold: [[], [], [], [1]],
      heroes: [{ x: 0, y: 0, name: 'Ada', health: 20 }],
      monsters: [0, 1].map((x) => ({ x, y: 3, name: 'Rat', damage: 1 })),
      rules: { maxTurns: 10_000 },
    })
    const app = await launch({ files: [path] })
    await showPanel(app.page, 'Balance')
    await app.page.getByLabel('Runs', { exact: true }).fill('1000000')
    await app.page.keyboard.press('Enter')
    await use(app)
  },
})

test('a stopped sweep says that its offer is the best so far', async ({ slow: { page } }) => {
  await page.getByRole('radio', { name: 'Sweep' }).click()
  await expect(page.getByLabel('Vary')).toContainText("Rat's damage at (1, 3)")
  await button(page, 'Sweep').click()
  await page.getByTestId('sweep-offer').waitFor()
  await button(page, 'Stop').click()
  await expect(page.getByRole('progressbar', { name: 'Sweep' })).toBeHidden()
  await expect(page.getByTestId('sweep-offer')).toContainText('is closest so far')
})

test('a canceled CSV leaves no file', async ({ slow: app, scratch }) => {
  await app.stubSaveDialog(scratch('runs.csv'))
  await button(app.page, 'Export Runs as CSV…').click()
  await button(app.page, 'Cancel').click()
  await expect(button(app.page, 'Cancel')).toBeHidden()
  await expect.poll(() => readdirSync(scratch()).filter((name) => /runs/.test(name))).toEqual([])
})

test('quitting during a CSV asks first, and leaves no file', async ({ slow: app, scratch }) => {
  const written = () => readdirSync(scratch()).filter((name) => /runs|\.tmp$/.test(name))
  await app.stubSaveDialog(scratch('runs.csv'))
  await button(app.page, 'Export Runs as CSV…').click()
  await expect.poll(written).toHaveLength(1)
  await app.requestClose()
  await expect(app.page.getByRole('dialog')).toContainText('Writing runs.csv')
  await button(app.page, 'Quit Now').click()
  await app.exited()
  expect(written()).toEqual([])
})

test('live odds rest while their panel is hidden', async ({ slow: app }) => {
  const canStop = () =>
    app.electron.evaluate(({ Menu }) => {
      const inside = (menu, label) => menu.items.find((item) => item.label === label)
      const run = inside(Menu.getApplicationMenu(), 'Run').submenu
      return inside(inside(run, 'Balance').submenu, 'Stop Batch').enabled
    })
  await expect.poll(canStop).toBe(true)
  await showPanel(app.page, 'Run')
  await expect.poll(canStop).toBe(false)
  await press(app.page, 'Ctrl+7')
  await expect.poll(canStop).toBe(true)
})

test('a fill of a huge level goes through a worker, and can be canceled', async ({
  launch,
  scratch,
}) => {
  const path = writeLevelFile(scratch('huge.mazewright'), openRows(1100, 1000), {
    heroes: [{ x: 0, y: 0, name: 'Ada', health: 20, behavior: 'script', script: 'dd' }],
  })
  const { page } = await launch({ files: [path] })
  const size = page.getByTestId('level-size')
  await expect(size).toHaveText('1100 × 1000')

  // Answers that never arrive make the work as long as the test needs.
  await page.evaluate(`send = Worker.prototype.postMessage
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== 'fill') send.call(this, message, ...rest)
    }; 0`)
  const filling = page.getByRole('progressbar', { name: 'Filling' })
  for (const cancel of [() => button(page, 'Cancel').click(), () => press(page, 'Ctrl+z')]) {
    await levelCanvas(page).focus()
    await press(page, 'f Enter')
    await expect(filling).toBeVisible()
    await cancel()
    await expect(filling).toBeHidden()
    await expect(page).toHaveTitle(/^huge/)
  }
  await press(page, 'Enter Ctrl+i')
  await expect(
    page.getByText('Filling was canceled, because the level changed.').first(),
  ).toBeVisible()
  await page.evaluate('Worker.prototype.postMessage = send; 0')

  await press(page, 'Ctrl+z')
  await expect(page).toHaveTitle(/^huge/)
  await press(page, 'Enter')
  await expect(page).toHaveTitle(/^●/)
  await press(page, 'Ctrl+a z')
  await expect(size).toHaveText('1000 × 1100')
  await press(page, 'Ctrl+s')
  await expect(page).toHaveTitle(/^huge/)
  const { maze, heroes } = levelAt(path)
  expect(heroes).toMatchObject([{ x: 999, y: 0, script: 'ss' }])
  expect([maze.cells.indexOf(1), maze.cells.lastIndexOf(1)]).toEqual([999, 999])
})

const crowd = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    x: at % 500,
    y: 1 + Math.floor(at / 500),
    name: 'Rat',
    damage: 1,
  }))

const large = test.extend({
  app: async ({ launch, scratch }, use) => {
    const path = writeLevelFile(scratch('large.mazewright'), openRows(600, 600), {
      heroes: [{ x: 0, y: 0, name: 'Ada', health: 20, behavior: 'script', script: 'dddd' }],
      monsters: crowd(10_000),
    })
    const app = await launch({ files: [path] })
    await expect(app.page.getByTestId('level-size')).toHaveText('600 × 600')
    await levelCanvas(app.page).focus()
    await use(app)
  },
})

/** Slices that do not get their turn make work as long as a test needs. Gives what lets it go on. */
async function holdWork(page) {
  await page.evaluate(`window.Channel ??= MessageChannel
    waiting = []
    MessageChannel = class extends Channel {
      constructor() {
        super()
        const post = this.port2.postMessage.bind(this.port2)
        this.port2.postMessage = (message) => waiting.push(() => post(message))
      }
    }; 0`)
  return () => page.evaluate('MessageChannel = Channel; waiting.forEach((post) => post())')
}

const bar = (page, name) => page.getByRole('progressbar', { name })

large('work on a large level shows progress, and is canceled whole', async ({ app: { page } }) => {
  for (const [keys, label] of [
    ['F5', 'Setting up the run'],
    ['Ctrl+a z', 'Rotating'],
    ['Ctrl+x', 'Copying'],
    ['Shift+F', 'Changing the floors'],
  ]) {
    await levelCanvas(page).focus()
    const release = await holdWork(page)
    await press(page, keys)
    await expect(bar(page, label)).toBeVisible()
    await button(page, 'Cancel').click()
    await release()
    await expect(bar(page, label)).toBeHidden()
    await expect(page).toHaveTitle(/^large/)
    await expect(button(page, 'Back to Editing')).toBeHidden()
  }
})

large('a large selection floats, and a run waits for its set-up', async ({ app, scratch }) => {
  const { page } = app
  const saved = async () => {
    await expect(page).toHaveTitle(/^●/)
    await press(page, 'Ctrl+s')
    await expect(page).toHaveTitle(/^large/)
    return levelAt(scratch('large.mazewright'))
  }
  await press(page, 'r')
  await dragCells(page, '550,550 0,0')
  await dragCells(page, '300,300 310,310 320,330')
  const moved = await saved()
  const [{ x, y }] = moved.heroes
  expect(Math.min(x, y)).toBeGreaterThan(10)
  expect(moved.monsters).toHaveLength(10_000)
  expect(moved.monsters.at(-1)).toMatchObject({ x: x + 499, y: y + 20 })

  await press(page, 'y')
  const flipped = await saved()
  expect(flipped.monsters.at(-1)).toMatchObject({ x: x + 499, y: flipped.heroes[0].y - 20 })
  await press(page, 'Ctrl+z Ctrl+z')
  expect((await saved()).heroes).toMatchObject([{ x: 0, y: 0 }])

  await app.clickMenu('View', 'Show Panel', 'Monsters')
  await rowsOf(page, 'Monsters').first().click()
  await press(page, 'Shift+End')
  await type(page, 'Damage', '7\n')
  expect(new Set((await saved()).monsters.map(({ damage }) => damage))).toEqual(new Set([7]))

  await press(page, 'F6 F6 F6')
  await expect(page.getByRole('slider', { name: 'Turn' })).toHaveValue('3')
})

large(
  'what is typed for a crowd lands in order, before a save or a close',
  async ({ app, scratch }) => {
    const { page } = app
    const last = () => levelAt(scratch('large.mazewright')).monsters.at(-1)
    await app.clickMenu('View', 'Show Panel', 'Monsters')
    await rowsOf(page, 'Monsters').first().click()
    await press(page, 'Shift+End')
    let release = await holdWork(page)
    await type(page, 'Damage', '7\n')
    await type(page, 'Name', 'Bat')
    await press(page, 'Ctrl+s')
    await release()
    await expect.poll(last).toMatchObject({ damage: 7, name: 'Bat' })
    await expect(page).toHaveTitle(/^large/)

    release = await holdWork(page)
    await type(page, 'Damage', '5\n')
    await type(page, 'Damage', '1')
    await release()
    await expect(page).toHaveTitle(/^●/)
    await page.keyboard.type('0')
    await expect(field(page, 'Damage')).toHaveValue('10')
    await press(page, 'Ctrl+s')
    await expect.poll(last).toMatchObject({ damage: 10 })
    await expect(page).toHaveTitle(/^large/)

    release = await holdWork(page)
    await type(page, 'Damage', '2\n')
    await press(page, 'Ctrl+w')
    await release()
    await expect(page.getByRole('dialog')).toContainText('Save large')
  },
)

large(
  'a large cut outlasts its selection, and Escape takes back a paste',
  async ({ app, scratch }) => {
    const { page } = app
    const savedCount = () => levelAt(scratch('large.mazewright')).monsters.length
    let release = await holdWork(page)
    await press(page, 'Ctrl+a Ctrl+x Escape Ctrl+s')
    await release()
    await expect.poll(savedCount).toBe(0)
    await expect(page).toHaveTitle(/^large/)

    await press(page, 'Ctrl+v')
    await button(page, 'As New Level').waitFor()
    release = await holdWork(page)
    await press(page, 'Enter')
    await expect(bar(page, 'Pasting')).toBeVisible()
    await press(page, 'Escape')
    await release()
    await expect(bar(page, 'Pasting')).toBeHidden()
    await expect(page).toHaveTitle(/^large/)
  },
)

large('a seed that is typed while a run is set up is the one played', async ({ app: { page } }) => {
  let release = await holdWork(page)
  await press(page, 'F6')
  await type(page, 'Seed', '8\n')
  await release()
  await expect(button(page, 'Back to Editing')).toBeVisible()
  // A save waits for the second set-up.
  await press(page, 'Ctrl+s')
  await expect(page.getByText('Saved large.mazewright')).toBeAttached()
  await expect(field(page, 'Seed')).toHaveValue('8')

  release = await holdWork(page)
  await type(page, 'Seed', '9\n')
  await button(page, 'Cancel').click()
  await release()
  await expect(field(page, 'Seed')).toHaveValue('8')
})

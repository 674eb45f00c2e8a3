// A published game file: its title, texts, carry, map, speech and other ways to steer.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { WORDS } from '#core/publish/words'
import { expect } from '@playwright/test'
import { unzipSync } from 'fflate'
import { answer, button, press } from './support/controls'
import { expectAccessible } from './support/editor'
import { expectState, publishLevels, test, walk } from './support/game'

const room = (width, height) =>
  Array.from({ length: height }, (_, y) =>
    y % (height - 1) === 0 ? '0'.repeat(width) : `0${'1'.repeat(width - 2)}0`,
  )

const levelOf = (name, cells, rest) => ({
  ...{ format: 'mazewright-level', version: 3, name, cells },
  ...{ width: cells[0].length, height: cells.length },
  ...rest,
})

const YARD = levelOf(
  'The Yard',
  room(9, 6).with(1, '011111010').with(3, '011111010').with(4, '011111010'),
  {
    look: { theme: 'forest' },
    gold: [[], [], [0, 0, 12]]
      .map((row) => [...row, ...Array(9 - row.length).fill(0)])
      .concat(Array(3).fill(Array(9).fill(0))),
    heroes: [{ x: 1, y: 2, name: 'Wick', health: 10 }],
    signs: [{ x: 1, y: 1, name: 'Elder', text: '<b>Weigh</b> the plate down, child.' }],
    blocks: [{ x: 3, y: 3 }],
    plates: [
      { x: 4, y: 3, heavy: true, sends: 'a' },
      { x: 5, y: 4, hidden: true, sends: 'b' },
    ],
    gates: [{ x: 6, y: 2, when: '!a' }],
    signals: [{ name: 'a', text: 'The stakes sink into the earth.' }],
    exits: [{ x: 7, y: 1 }],
  },
)

const CAVE = levelOf('The Cold Market', room(9, 6), {
  intro: 'Below the roots it is cold.\n\nSomebody has set up a stall.',
  look: { theme: 'cave' },
  heroes: [{ x: 1, y: 2, name: 'Wick', health: 10 }],
  shops: [{ x: 1, y: 1, prices: [10, 20], key: 'blue' }],
  ice: [2, 3, 4, 5].flatMap((x) => [1, 2].map((y) => ({ x, y }))),
  pits: [{ x: 7, y: 2, key: 'blue' }, ...[1, 2, 3, 4, 5, 6, 7].map((x) => ({ x, y: 3 }))],
  monsters: [{ x: 2, y: 4, name: 'Rat', damage: 3, movement: 'patrol', route: 'dddaaa' }],
  doors: [{ x: 7, y: 1, key: 'blue' }],
  exits: [{ x: 7, y: 1 }],
})

function writeGame(scratch, words = {}) {
  const game = {
    ...{ format: 'mazewright-game', version: 1, title: 'Wick and the Well', author: '<i>Us' },
    intro: 'The well has run dry, and only a candle is small enough to go down.',
    ending: 'The water rises, and carries Wick home.',
    carry: ['gold'],
    words,
    levels: [YARD, CAVE],
  }
  writeFileSync(scratch('wick.mazegame'), JSON.stringify(game))
  return scratch('wick.mazegame')
}

const publish = (scratch, { words = {}, out = 'wick.html', flags = [] } = {}) =>
  publishLevels([writeGame(scratch, words)], scratch(out), ...flags)

const stat = (page, name) => page.getByRole('img', { name, exact: true })
const WINS = ['dsdwddddw', 'wddw']

test('a game is played from its title to its ending, and again', async ({ openGame, scratch }) => {
  const page = await openGame(publish(scratch))
  const dialog = page.getByRole('dialog')
  await expectState(page, 'title')
  await expect(dialog).toContainText('by <i>Us')
  await press(page, 'Enter')
  await expectState(page, 'text')
  await press(page, 'Enter w')
  await expect(page.locator('.speech')).toHaveText('Elder<b>Weigh</b> the plate down, child.')
  await expect(page.locator('b, i')).toHaveCount(0)
  await walk(page, WINS[0].slice(0, 3))
  await expect(page.locator('.speech')).toHaveText('The stakes sink into the earth.')
  await walk(page, WINS[0].slice(3))
  await expectState(page, 'won')
  await expect(page.getByLabel('Play code')).toHaveCount(0)

  await press(page, 'Enter')
  await expect(dialog).toContainText('Somebody has set up a stall.')
  await press(page, 'Enter')
  await expect(page.locator('.message')).toHaveText('Shop: the blue key for 10 gold.')
  await walk(page, 'w')
  await expect(page.locator('.message')).toContainText('for 20 gold. You have too little.')
  await press(page, 'r')
  await expect(stat(page, 'Gold 12')).toBeVisible()

  await page.reload()
  await expect(button(page, 'Continue')).toBeVisible()
  await button(page, 'Levels').click()
  await expect(dialog).toContainText('✓ 10 turns')
  await press(page, 'ArrowLeft Enter')
  await expect(page.getByRole('heading')).toHaveText('The Yard')
  await walk(page, WINS[0])
  await press(page, 'Enter Enter')
  await walk(page, WINS[1])
  await expectState(page, 'won')
  await press(page, 'Enter')
  await expect(dialog).toContainText('carries Wick home')
  await button(page, 'Play again').click()
  await expect(button(page, 'Start')).toBeVisible()
})

test('a gamepad plays it, and so do direction buttons', async ({ openGame, scratch }) => {
  const page = await openGame(publish(scratch, { flags: ['--playtest'] }), { hasTouch: true })
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }
    navigator.getGamepads = () => [null, pad]
    dispatchEvent(new Event('gamepadconnected'))
    const frame = () => new Promise(requestAnimationFrame)
    window.push = async (...places) => {
      for (const place of places) {
        for (const pressed of [true, false]) {
          pad.buttons[place].pressed = pressed
          await frame()
        }
      }
    }
  })
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15]
  await page.evaluate((places) => push(...places), [A, A, RIGHT, DOWN, DOWN, B, START])
  await expect(page.locator('.place span')).toHaveText(/^2 turns/)
  await expect(page.getByLabel('Play code')).toBeVisible()
  await button(page, 'Buttons: off').tap()
  await button(page, 'Resume').tap()
  for (const name of ['Right', 'Up', 'Right', 'Right', 'Right', 'Right', 'Up'])
    await button(page, name).tap()
  await expectState(page, 'won')
})

test('every word of it can be replaced, and it comes as a zip', async ({ openGame, scratch }) => {
  const words = Object.fromEntries(
    Object.entries(WORDS).map(([key, text]) => [
      key,
      text.replace(/\{\w+\}|[a-z]/gi, (part) => (part[1] ? part : 'ж')),
    ]),
  )
  const zip = publish(scratch, {
    words: { ...words, language: 'ru' },
    out: 'wick.zip',
    flags: ['--playtest'],
  })
  const files = unzipSync(readFileSync(zip))
  expect(Object.keys(files)).toEqual(['index.html'])
  expect(files['index.html'].length).toBeLessThan(300_000)
  writeFileSync(scratch('index.html'), files['index.html'])
  const page = await openGame(scratch('index.html'))
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru')

  const game = JSON.parse(readFileSync(scratch('wick.mazegame'), 'utf8'))
  const own = JSON.stringify({ ...game, words: {} }).replace(/"\w+":/g, '')
  for (const keys of [
    '',
    'Enter',
    'Enter',
    'Escape',
    `Escape ${[...WINS[0]].join(' ')}`,
    'Enter',
    'Enter',
    'w',
    'd d w',
    'Enter',
  ]) {
    if (keys) await press(page, keys)
    const shown = await page.evaluate(() =>
      [
        document.body.innerText,
        ...[...document.querySelectorAll('body *')].flatMap((each) => [each.title, each.ariaLabel]),
      ].join(' '),
    )
    expect((shown.match(/[a-z]{2,}/gi) ?? []).filter((word) => !own.includes(word))).toEqual([])
  }
})

test('the window publishes a game as a zip, with par for what is carried', async ({
  launch,
  openGame,
  scratch,
}) => {
  const app = await launch({ files: [writeGame(scratch)] })
  const dialog = app.page.getByRole('dialog')
  await app.clickMenu('File', 'Publish')
  await expect(dialog.getByRole('listitem')).toHaveText([
    /The Yard.*Par is 9 turns/,
    /Market.*Par is 4 turns/,
  ])
  await dialog.getByLabel('Playtest').check()
  await expectAccessible(app.page)
  await app.stubSaveDialog(scratch('wick.zip'))
  await answer(app.page, 'Zip for itch.io…')
  await expect.poll(() => existsSync(scratch('wick.zip'))).toBe(true)
  writeFileSync(scratch('index.html'), unzipSync(readFileSync(scratch('wick.zip')))['index.html'])

  const page = await openGame(scratch('index.html'))
  await press(page, 'Enter Enter w')
  await press(page, 'Escape')
  await expect(page.getByLabel('Play code')).toBeVisible()
})

import { readFileSync, writeFileSync } from 'node:fs'
import { cutPicture } from '#core/formats/image/user-picture'
import { readCodes } from '#core/playtest/read-codes'
import { expect } from '@playwright/test'
import { button, press } from './support/controls'
import { expectState, fingerOn, PHONE, publishLevels, test, walk } from './support/game'
import { writeLevelFile } from './support/level-files'

const NAME = '</script><img src=x>'

/** The key is behind the hero, and the potion below the door. Without it the Ogre kills. */
const KEEP = {
  version: 2,
  name: NAME,
  gold: [[0, 0, 0, 0, 7]],
  heroes: [{ x: 1, y: 0, name: 'Ada', health: 5 }],
  monsters: [{ x: 3, y: 0, name: '<b>Ogre', damage: 6 }],
  items: [
    { x: 0, y: 0, key: 'red' },
    { x: 2, y: 1, health: 4 },
  ],
  doors: [{ x: 2, y: 0, key: 'red' }],
  exits: [{ x: 5, y: 0 }],
  look: { theme: 'castle' },
}

/** Two floors, the second a hall too long for a phone. */
const TOWER = {
  version: 2,
  name: 'Tower',
  look: { floor: cutPicture({ width: 1, height: 1, data: Uint8Array.of(0, 200, 0, 255) }) },
  heroes: [{ x: 0, y: 0, name: 'Ada', health: 5 }],
  portals: [
    { x: 2, y: 0, to: { x: 4, y: 0 } },
    { x: 4, y: 0, to: { x: 2, y: 0 } },
  ],
  exits: [{ x: 29, y: 0 }],
  floors: [
    { name: 'Gate', x: 0, y: 0, width: 3, height: 1 },
    { name: 'Hall', x: 4, y: 0, width: 26, height: 1 },
  ],
}

function publish(scratch, ...flags) {
  const keep = writeLevelFile(scratch('keep.mazewright'), ['111111', '001000'], KEEP)
  const tower = writeLevelFile(scratch('tower.mazewright'), [`1110${'1'.repeat(26)}`], TOWER)
  return publishLevels([keep, tower], scratch('game.html'), ...flags)
}

const stat = (page, name) => page.getByRole('img', { name, exact: true })
const turns = (page) => page.locator('.place span')

/** The color at a share of the canvas's width, half way down. */
const colorAt = (page, share) =>
  page.locator('canvas').evaluate((canvas, share) => {
    const { data } = canvas
      .getContext('2d')
      .getImageData(canvas.width * share, canvas.height / 2, 1, 1)
    return data.join()
  }, share)

test('a game is lost, undone, resumed, won and reported, by keys', async ({
  openGame,
  scratch,
}) => {
  const page = await openGame(publish(scratch), { permissions: ['clipboard-read'] })
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.notes = 0
    OscillatorNode.prototype.start = function (when) {
      window.notes++
      start.call(this, when)
    }
  })
  await expectState(page, 'playing')
  await expect(page).toHaveTitle(NAME)
  await expect(page.getByRole('heading')).toHaveText(NAME)

  await walk(page, 'd')
  await expect(page.locator('.message')).toHaveText('Locked. It needs the red key.')
  await expect(turns(page)).toHaveText('0 turns · par 8')
  await walk(page, 'a')
  await expect(stat(page, 'Key red ×1')).toBeVisible()
  // Bumps into the wall, until the sound has come on.
  await expect.poll(() => walk(page, 'w').then(() => page.evaluate('notes'))).toBeGreaterThan(0)
  await press(page, 'm')
  await page.evaluate('notes = 0')
  await walk(page, 'dd')
  await expect(page.locator('.message')).toHaveText('<b>Ogre costs 6 health, and would kill you.')
  await walk(page, 'd')
  await expectState(page, 'lost')
  expect(await page.evaluate('notes')).toBe(0)
  await expect(page.getByRole('dialog')).toContainText('<b>Ogre got you on turn 4.')
  await expect(page.locator('b, img')).toHaveCount(0)

  await press(page, 'z s')
  await page.reload()
  await expect(stat(page, 'Health 9')).toBeVisible()
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true')
  await walk(page, 'wddd')
  await expectState(page, 'won')
  await expect(stat(page, 'Gold 7')).toBeVisible()
  await expect(page.getByRole('dialog')).toContainText('Right on par!')

  await press(page, 'Enter d d')
  await expect(page.getByRole('heading')).toHaveText('Tower · Hall')
  await expect.poll(() => colorAt(page, 0.8)).toBe('0,200,0,255')
  await press(page, 'f')
  await expect.poll(() => colorAt(page, 0.8)).toBe('20,22,31,255')
  await press(page, 'r')
  await expect(page.getByRole('heading')).toHaveText('Tower · Gate')
  await press(page, 'z')
  await walk(page, 'd'.repeat(25))
  await expect(page.getByRole('dialog')).toContainText('You won the game!')

  await button(page, 'Copy code').click()
  await expect(button(page, 'Copied')).toBeVisible()
  const [{ plays }] = readCodes(await page.evaluate(() => navigator.clipboard.readText())).codes
  expect(plays.map(({ moves }) => moves)).toEqual(['addd', 'addswddd', 'd'.repeat(27)])
})

test('a second tab shows the first one’s win, and keeps it', async ({ openGame, scratch }) => {
  const first = await openGame(publish(scratch))
  const second = await first.context().newPage()
  await second.goto(first.url())
  await press(second, 'Escape')
  await walk(first, 'addswddd')
  await expect(second.getByRole('dialog')).toContainText('✓ 8 turns')
  await press(second, 'Escape a')
  await first.reload()
  await press(first, 'Escape')
  await expect(first.getByRole('dialog')).toContainText('✓ 8 turns')
})

test('the menu stops a walk, and stays open', async ({ openGame, scratch }) => {
  const level = { heroes: [{ x: 0, y: 0, name: 'Ada', health: 5 }], exits: [{ x: 19, y: 0 }] }
  const hall = writeLevelFile(scratch('hall.mazewright'), ['1'.repeat(20)], level)
  const page = await openGame(publishLevels([hall], scratch('game.html')))
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.locator('canvas').click()
  await page.keyboard.press('Escape')
  await page.clock.runFor(2000)
  await expect(button(page, 'Resume')).toBeVisible()
  await expect(turns(page)).toHaveText(/^1 turn/)
})

test('on a phone it is played by swipes and taps', async ({ openGame, scratch }) => {
  const page = await openGame(publish(scratch), PHONE)
  const { middle, swipe } = await fingerOn(page)
  const tap = (x, y) => page.touchscreen.tap(6 + 58 * (x + 0.5), middle + 58 * (y - 0.5))

  expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([
    360, 360,
  ])
  for (const tool of await page.getByRole('button').all())
    await expect(tool).toBeInViewport({ ratio: 1 })
  // A tap beside the menu closes it, and is no move.
  await button(page, 'Menu').tap()
  await page.touchscreen.tap(180, 20)
  await expect(page.getByRole('dialog')).toBeHidden()
  await swipe(-100, 10)
  await expect(turns(page)).toHaveText(/^1 turn/)
  await tap(2, 0)
  await expect(turns(page)).toHaveText(/^3 turns/)
  await swipe(0, 100)
  await expect(stat(page, 'Health 9')).toBeVisible()
  // A walk stops short of a fight.
  await tap(3, 0)
  await expect(page.locator('.message')).toHaveText('<b>Ogre costs 6 health.')
  await tap(3, 0)
  await expect(stat(page, 'Health 3')).toBeVisible()
  await tap(5, 0)
  await expectState(page, 'won')
  await button(page, 'Next level').tap()

  // The camera follows: the right of the screen is always further on.
  await tap(4, 0.5)
  await expect(page.getByRole('heading')).toHaveText('Tower · Hall')
  await expect(async () => {
    await tap(5.3, 0.5)
    await expect(page.getByRole('dialog')).toContainText('You won the game!', { timeout: 500 })
  }).toPass({ intervals: [0] })
})

test('on a phone a touch does what it was meant for, and no more', async ({
  openGame,
  scratch,
}) => {
  const rows = ['0000000', '0111110', '0101010', '0111110', '0000000']
  const hall = writeLevelFile(scratch('hall.mazewright'), rows, {
    heroes: [{ x: 1, y: 1, name: 'Ada', health: 5 }],
    monsters: [
      { x: 3, y: 3, name: 'Ogre', damage: 9 },
      { x: 4, y: 1, name: 'Rat', damage: 2 },
    ],
    exits: [{ x: 5, y: 3 }],
  })
  const page = await openGame(publishLevels([hall], scratch('hall.html')), PHONE)
  const { middle, swipe } = await fingerOn(page)
  const tap = (x, y) => page.touchscreen.tap(180 + 50 * (x - 3), middle + 50 * (y - 2))

  const { x, y } = await button(page, 'Undo').boundingBox()
  await swipe(150, 0)
  await page.touchscreen.tap(x + 20, y + 20)
  await expect(turns(page)).toHaveText(/^0 turns/)

  // No way to the exit is safe, and the Ogre is the step toward it.
  await tap(2, 3)
  await expect(turns(page)).toHaveText(/^3 turns/)
  await tap(5, 3)
  await expect(turns(page)).toHaveText(/^3 turns/)

  // The card is held at the start of its entrance, where it cannot be seen.
  await page.addStyleTag({ content: '* { animation-play-state: paused !important }' })
  await page.evaluate(() => addEventListener('click', () => (window.clicked = true)))
  await tap(3, 3)
  await expectState(page, 'lost')
  const again = await button(page, 'Try again').boundingBox()
  await page.touchscreen.tap(again.x + 20, again.y + 20)
  await expectState(page, 'lost')
  expect(await page.evaluate('window.clicked')).toBeUndefined()
})

test('sound that was interrupted comes back as a finger lifts', async ({ openGame, scratch }) => {
  const page = await openGame(publish(scratch), PHONE)
  await page.evaluate(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' })
    window.resumedBy = []
    AudioContext.prototype.resume = async () => void resumedBy.push(window.event?.type)
  })
  await (await fingerOn(page)).swipe(-100, 0)
  await expect.poll(() => page.evaluate('resumedBy')).toContain('touchend')
})

test('in a sandboxed frame it leaves the keys until it is clicked, and needs no storage', async ({
  openGame,
  scratch,
}) => {
  const game = readFileSync(publish(scratch, '--fog'), 'utf8')
    .replace(/&/g, '&amp;')
    .replace(/"/g, '&quot;')
  const frame = `<iframe sandbox="allow-scripts" width="640" height="360" srcdoc="${game}"></iframe>`
  writeFileSync(scratch('host.html'), `<meta charset="utf-8"><body style="height: 3000px">${frame}`)
  const page = await openGame(scratch('host.html'))
  const inside = page.frameLocator('iframe')
  await expectState(inside, 'playing')
  expect(await page.evaluate(() => document.activeElement!.tagName)).toBe('BODY')
  await inside.getByRole('heading').click()
  await walk(page, 'addswddd')
  await expectState(inside, 'won')
  expect(await page.evaluate('scrollY')).toBe(0)
  expect(readCodes(await inside.getByLabel('Play code').inputValue()).codes).toHaveLength(1)
  await press(page, 'Escape')
  await expect(inside.getByRole('dialog')).toContainText('progress lasts until you leave')
  await expect(inside.getByRole('button', { name: /Fog/ })).toHaveCount(0)
})

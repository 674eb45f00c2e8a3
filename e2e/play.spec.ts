import { existsSync, readFileSync } from 'node:fs'
import { readLevel } from '#core/formats/index'
import { Simulation } from '#core/simulation/simulation'
import { expect, test } from './support/app'
import { press, rowsOf } from './support/controls'
import { expectAccessible, expectCell, hoverCell } from './support/editor'
import { readJson, writeLevelFile } from './support/level-files'
import { expectResult, expectTurn, heroRows, runToEnd } from './support/runs'

const ROOM = Array(5).fill('111111111')

const announcement = (page) => page.locator('.visually-hidden[aria-live]')

test('a walk is played, rewound, kept and replayed', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('room.mazewright'), ROOM, {
    gold: [[0, 5, 0, 0, 0, 0, 0, 1], [], [], [], [0, 0, 0, 0, 0, 0, 0, 2]],
    monsters: [{ x: 2, y: 0, name: 'Ogre', damage: 7 }],
    heroes: [
      { x: 8, y: 4, name: 'Brom', health: 9 },
      { x: 0, y: 0, name: 'Ada', health: 20 },
    ],
    rules: { maxTurns: 2 },
  })
  const app = await launch({ files: [path] })
  const { page } = app
  const status = page.getByTestId('play-status')

  await rowsOf(page, 'Heroes').last().click()
  await press(page, 'F7 d ArrowRight')
  await expect(status).toHaveText('Ada · 13 health · 5 gold')
  await expect(announcement(page)).toContainText(/Ada kills Ogre.*Ada is at \(2, 0\)/)
  await expectAccessible(page)

  await press(page, 'Backspace')
  await expect(status).toHaveText('Ada · 20 health · 5 gold')
  await press(page, 's s Control+z . a a Shift+F6 Shift+F6 d')
  await expectTurn(page, 4)
  const played = await heroRows(page).allTextContents()

  await press(page, 'Shift+F7')
  await runToEnd(page)
  await expect(heroRows(page)).toHaveText(played)

  const kept = scratch('kept.mazewright')
  await app.saveAs(kept)
  await expect.poll(() => existsSync(kept)).toBe(true)
  expect(readJson(kept)).toMatchObject({
    heroes: [{ name: 'Brom' }, { name: 'Ada', behavior: 'script', script: 'ds.d' }],
    rules: { maxTurns: 4 },
  })
  await expectResult(page, new Simulation(readLevel(readFileSync(kept)).level, 1).run())

  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
})

test('a stand-in starts under the pointer, and joins if kept', async ({ launch, scratch }) => {
  const path = writeLevelFile(scratch('room.mazewright'), ROOM, { exits: [{ x: 5, y: 2 }] })
  const { page } = await launch({ files: [path] })

  await hoverCell(page, [3, 2])
  await press(page, 'F7 d Escape')
  await expect(page.getByText('Press H to place a hero')).toBeVisible()

  await hoverCell(page, [3, 2])
  await press(page, 'F7 d d d')
  await expect(page.getByTestId('play-outcome')).toContainText('Player escaped')
  await expectTurn(page, 2)
  await page.getByRole('button', { name: 'Keep as Script' }).click()
  await expectCell(page, [3, 2], /Player, health 100/)
})

test('walking goes by the place of a key, and takes up no tool', async ({ launch, scratch }) => {
  const heroes = [{ x: 4, y: 2, name: 'Ada', health: 20 }]
  const path = writeLevelFile(scratch('room.mazewright'), ROOM, { heroes })
  const { page } = await launch({ files: [path] })
  await expectCell(page, [4, 2], /Ada/)
  await press(page, 'F7')

  const session = await page.context().newCDPSession(page)
  const azertyThenRussian = { z: 'KeyW', q: 'KeyA', w: 'KeyZ', e: 'KeyE', ф: 'KeyA', и: 'KeyB' }
  for (const [key, code] of Object.entries(azertyThenRussian)) {
    for (const type of ['keyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', { type, key, code })
    }
  }
  await expectTurn(page, 3)
  await expect(announcement(page)).toContainText('Ada is at (2, 1)')
})

test('signs and signals speak, and a pushed block and its gate are rewound', async ({
  launch,
  scratch,
}) => {
  const path = writeLevelFile(scratch('gate.mazewright'), ROOM, {
    version: 3,
    heroes: [{ x: 1, y: 1, name: 'Ada', health: 9 }],
    signs: [{ x: 1, y: 0, name: 'Elder', text: '<b>Push.' }],
    blocks: [{ x: 2, y: 1 }],
    ice: [{ x: 3, y: 1 }],
    plates: [{ x: 4, y: 1, sends: 'a' }],
    gates: [{ x: 6, y: 1, when: '!a' }],
    signals: [{ name: 'a', text: 'It opens.' }],
    exits: [{ x: 8, y: 1 }],
  })
  const { page } = await launch({ files: [path] })
  const speech = page.getByTestId('speech')
  await expectCell(page, [6, 1], /gate/)
  await press(page, 'F7 w')
  await expect(speech).toHaveText('Elder <b>Push.')
  await press(page, 'd')
  await expect(speech).toHaveText('It opens.')
  await expectCell(page, [4, 1], /block · plate/)
  await expectCell(page, [6, 1], /open( · moves.*)?$/)
  await press(page, 'Backspace Backspace')
  await expect(speech).toBeHidden()
  await expectCell(page, [2, 1], /block/)
  await expectCell(page, [6, 1], /gate/)
})

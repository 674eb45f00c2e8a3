// The sample game, published and played to its end.
import { pathToFileURL } from 'node:url'
import { expect, mergeTests } from '@playwright/test'
import { DIRECTIONS } from '#core/maze/directions'
import { button } from './support/controls'
import { fingerOn, PHONE, publishLevels, test as inChromium } from './support/game'
import { test as inOthers } from './support/other-browsers'
import { OVERDUE, playerOn, winOverdue } from './support/overdue'

const test = mergeTests(inChromium, inOthers)
test.slow()

test('in Chromium, by the keys', async ({ openGame, scratch }) => {
  const page = await openGame(publishLevels([OVERDUE], scratch('overdue.html')))
  await winOverdue(playerOn(page))
  await expect(page.getByRole('dialog')).toContainText('The End')
})

test('on a phone, by swipes and taps', async ({ openGame, scratch }) => {
  const page = await openGame(publishLevels([OVERDUE], scratch('overdue.html')), PHONE)
  await winOverdue({
    ...playerOn(page),
    goOn: () => page.getByRole('dialog').locator('.main').tap({ timeout: 15_000 }),
    async walk(moves) {
      const { swipe } = await fingerOn(page)
      for (const move of moves) {
        const step = DIRECTIONS.find(({ letter }) => letter === move)
        await (step
          ? swipe(60 * step.dx, 60 * step.dy)
          : button(page, 'Wait').tap({ timeout: 15_000 }))
      }
    },
  })
  await expect(button(page, 'Play again')).toBeInViewport()
})

test('in Firefox', async ({ startBrowser, scratch }) => {
  const browser = await startBrowser('Firefox')
  await browser.goTo(pathToFileURL(publishLevels([OVERDUE], scratch('overdue.html'))).href)
  await winOverdue({
    sees: (state, text) => browser.find(`body[data-state=${state}] > :not(script)`, text),
    goOn: () => browser.press('Enter'),
    walk: (moves) => browser.type(moves),
  })
  await browser.find('[role=dialog]', 'The End')
})

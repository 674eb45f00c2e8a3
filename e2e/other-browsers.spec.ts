import { pathToFileURL } from 'node:url'
import { readCodes } from '#core/playtest/read-codes'
import { serveEditor } from '#node/launch/web-server'
import { expect } from '@playwright/test'
import { PROJECT_FOLDER } from '../scripts/project'
import { publishLevels } from './support/game'
import { writeLevelFile } from './support/level-files'
import { BROWSER_NAMES, test } from './support/other-browsers'

for (const name of BROWSER_NAMES) {
  test(`in ${name}, a first visit outlasts its server, paints and runs a faulty strategy`, async ({
    startBrowser,
  }) => {
    const browser = await startBrowser(name)
    const { url, server } = await serveEditor(PROJECT_FOLDER)
    try {
      await browser.goTo(url)
      await browser.find('body[aria-busy=false]')
    } finally {
      server.close().closeAllConnections()
    }
    await browser.find('[aria-label="Open levels"]', 'Dragon Keep')
    await browser.find('body', 'Can be won')
    await browser.click('[role=application]')
    await browser.find('[aria-label=unsaved]')
    await browser.press('Ctrl+z Ctrl+k')
    await browser.click('button', 'Blank')
    await browser.click('.cm-content')
    await browser.press('Ctrl+a')
    await browser.type('export default view => view.nothing.here')
    await browser.press('Ctrl+Enter')
    await browser.find('[role=alert]', 'my-strategy.js, line 1, turn 0')
    await browser.goTo(`${url}?again`)
    await browser.find('[aria-label="Open levels"]', 'Dragon Keep')
  })

  test(`in ${name}, a game is lost, resumed, won and reported`, async ({
    startBrowser,
    scratch,
  }) => {
    const browser = await startBrowser(name)
    const level = writeLevelFile(scratch('yard.mazewright'), ['111', '111'], {
      heroes: [{ x: 0, y: 0, name: 'Ada', health: 5 }],
      monsters: [{ x: 1, y: 0, name: 'Ogre', damage: 9 }],
      exits: [{ x: 2, y: 0 }],
    })
    await browser.goTo(pathToFileURL(publishLevels([level], scratch('game.html'))).href)
    await browser.find('.message', 'Ogre costs 9 health, and would kill you.')
    await browser.press('ArrowRight')
    await browser.find('[role=dialog]', 'Ogre got you on turn 1.')
    await browser.press('z s')
    await browser.find('.place', '1 turn')
    await browser.command('refresh')
    await browser.find('.place', '1 turn')
    await browser.press('d d w')
    await browser.find('[role=dialog]', 'Right on par!')

    const code = await browser.evaluate(() => document.querySelector('input')!.value)
    expect(readCodes(code).codes[0].plays.map(({ moves }) => moves)).toEqual(['d', 'sddw'])
    const isDrawn = () => {
      const canvas = document.querySelector('canvas')!
      return (
        canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0
      )
    }
    await expect.poll(() => browser.evaluate(isDrawn)).toBe(true)
  })
}

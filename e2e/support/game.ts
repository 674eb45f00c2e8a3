// A published game, in Chromium.
import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import {
  chromium,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test'
import { BUILT_COMMAND } from '../../scripts/project'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../../scripts/setup/system-packages'
import { test as base } from './app'
import { collectErrors } from './launch'

/** By the built command. Gives the page's path. */
export function publishLevels(levels: string[], page: string, ...flags: string[]): string {
  execFileSync(process.execPath, [BUILT_COMMAND, 'publish', ...levels, page, ...flags], {
    stdio: 'pipe',
  })
  return page
}

const ARROWS = { w: 'ArrowUp', a: 'ArrowLeft', s: 'ArrowDown', d: 'ArrowRight', '.': 'Space' }

export async function walk(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(ARROWS[move])
}

export const expectState = (page: Pick<Page, 'locator'>, state: string) =>
  expect(page.locator('body')).toHaveAttribute('data-state', state)

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
}

export async function fingerOn(page: Page) {
  const touch = await page.context().newCDPSession(page)
  const { y: top, height } = await page.locator('canvas').boundingBox()
  const middle = top + height / 2
  // Timed by hand, so that a swipe is brisk on a slow machine too.
  async function swipe(across, down) {
    const start = Date.now() / 1000
    const send = (type, share) =>
      touch.send('Input.dispatchTouchEvent', {
        type,
        timestamp: start + share * 0.03,
        touchPoints:
          type === 'touchEnd' ? [] : [{ x: 180 + across * share, y: middle + down * share }],
      })
    await send('touchStart', 0)
    for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', share)
    await send('touchEnd', 1)
  }
  return { middle, swipe }
}

type OpenGame = (path: string, options?: BrowserContextOptions) => Promise<Page>

export const test = base.extend<{ openGame: OpenGame }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  openGame: async ({}, use) => {
    meetNeeds([NEEDS.chromium])
    const errors: string[] = []
    let browser: Browser | undefined
    await use(async (path, options) => {
      browser ??= await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
      const page = await (await browser.newContext({ offline: true, ...options })).newPage()
      collectErrors(page, errors)
      page.on(
        'request',
        (request) => /^(file|data):/.test(request.url()) || errors.push(request.url()),
      )
      await page.goto(pathToFileURL(path).href)
      return page
    })
    await browser?.close()
    expect(errors).toEqual([])
  },
})

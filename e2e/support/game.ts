// A published game, in Chromium.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  chromium,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test'
import { PROJECT_FOLDER } from '../../scripts/project'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../../scripts/setup/system-packages'
import { test as base } from './app'
import { collectErrors } from './launch'

/** By the built command. Gives the page's path. */
export function publishLevels(levels: string[], page: string, ...flags: string[]): string {
  const command = [join(PROJECT_FOLDER, 'out/cli/mazewright.js'), 'publish', ...levels, page]
  execFileSync(process.execPath, [...command, ...flags], { stdio: 'pipe' })
  return page
}

const ARROWS = { w: 'ArrowUp', a: 'ArrowLeft', s: 'ArrowDown', d: 'ArrowRight', '.': 'Space' }

export async function walk(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(ARROWS[move])
}

export const expectState = (page: Pick<Page, 'locator'>, state: string) =>
  expect(page.locator('body')).toHaveAttribute('data-state', state)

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

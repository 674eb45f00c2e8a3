// The browser version, served as `npm start` serves it, in a Chromium with a profile of its own.
import { chromium, expect, type BrowserContext, type Page } from '@playwright/test'
import { serveEditor } from '#node/launch/web-server'
import { PROJECT_FOLDER } from '../../scripts/project'
import { CHROMIUM_FLAGS, findChromium, meetNeeds, NEEDS } from '../../scripts/setup/system-packages'
import { test as base } from './app'
import { collectErrors, editorIsReady } from './launch'

export interface Web {
  context: BrowserContext
  errors: string[]
  /** Opens the editor in one more tab of the browser. */
  open(): Promise<Page>
  stopServer(): void
}

type LaunchOptions = Parameters<typeof chromium.launchPersistentContext>[1]

export const test = base.extend<{ startWeb: (options?: LaunchOptions) => Promise<Web> }>({
  startWeb: async ({ scratch }, use) => {
    meetNeeds([NEEDS.chromium])
    const { url, server } = await serveEditor(PROJECT_FOLDER)
    const stopServer = () => void server.close().closeAllConnections()
    const errors: string[] = []
    let context: BrowserContext | undefined
    // A second start ends the first browser, and uses its profile.
    await use(async (options) => {
      await context?.close()
      const launch = { executablePath: findChromium(), args: CHROMIUM_FLAGS, ...options }
      context = await chromium.launchPersistentContext(scratch('.profile'), launch)
      const open = async () => {
        const page = await context!.newPage()
        collectErrors(page, errors)
        await page.goto(url)
        await editorIsReady(page)
        return page
      }
      return { context, errors, open, stopServer }
    })
    await context?.close()
    stopServer()
    expect(errors).toEqual([])
  },
})

/** The page's journals, as one text. */
export const journalsIn = (page: Page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)))
    const database = await result(indexedDB.open('mazewright-journals-1'))
    return new Blob(
      await result(database.transaction('parts').objectStore('parts').getAll()),
    ).text()
  })

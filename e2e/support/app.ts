import { join } from 'node:path'
import { test as base } from '@playwright/test'
import { launchApp, makeTemporaryFolder, removeFolder } from './launch'
import type { App, LaunchOptions } from './launch'

export { expect } from '@playwright/test'
export type { App }

interface Fixtures {
  /** Makes paths in an empty folder that lasts for the test. */
  scratch: (...names: string[]) => string
  /** Starts the app. It is closed after the test, which fails if the page had an error. */
  launch: (options?: LaunchOptions) => Promise<App>
  /** The app at its first start. */
  app: App
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  scratch: async ({}, use) => {
    const folder = makeTemporaryFolder()
    await use((...names) => join(folder, ...names))
    removeFolder(folder)
  },

  // Depends on `scratch`, so that the folder outlives the apps that use it.
  launch: async ({ scratch }, use, testInfo) => {
    const apps: App[] = []
    await use(async (options) => {
      const dataFolder = scratch(`.data-${apps.length}`)
      apps.push(await launchApp({ dataFolder, ...options }))
      return apps.at(-1)!
    })
    if (testInfo.status !== testInfo.expectedStatus) {
      const path = testInfo.outputPath('failure.png')
      await apps
        .at(-1)
        ?.page.screenshot({ path, timeout: 5000 })
        .catch(() => {})
    }
    await Promise.all(apps.map((app) => app.close()))
  },

  app: async ({ launch }, use) => use(await launch()),
})

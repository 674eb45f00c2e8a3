// Starts the built app for a test, a screenshot or a benchmark. It needs no test runner.
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test'
import { PROJECT_FOLDER } from '../../scripts/project'
import { prepareDesktop } from '../../scripts/setup/desktop'

export interface LaunchOptions {
  /** Paths to name on the command line. */
  files?: string[]
  /** For Electron, such as `--force-device-scale-factor=2`. */
  flags?: string[]
  /** Of the page, without the menu bar. */
  size?: { width: number; height: number }
  /** The system's theme, as the page sees it. */
  theme?: 'light' | 'dark'
  /** To start again with an earlier app's data. By default it is new, and removed on closing. */
  dataFolder?: string
}

const HOLD_START = join(PROJECT_FOLDER, 'e2e/support/hold-start.cjs')

export const makeTemporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'mazewright-')))

export const removeFolder = (folder: string) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

/** Collects the page's uncaught errors and what it logs as errors. */
export function collectErrors(page: Page, errors: string[] = []): string[] {
  page.on('pageerror', (error) => errors.push(error.stack || error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return errors
}

/** The tabs are open, or a dialog asks about one. */
export const editorIsReady = (page: Page) =>
  page.locator('body[aria-busy=false], dialog').first().waitFor()

export async function launchApp(options: LaunchOptions = {}): Promise<App> {
  const executablePath = await prepareDesktop()
  const dataFolder = options.dataFolder ?? makeTemporaryFolder()
  const flags = [`--user-data-dir=${dataFolder}`, ...(options.flags ?? [])]
  const electron = await _electron.launch({
    executablePath,
    args: ['-r', HOLD_START, ...flags, PROJECT_FOLDER, ...(options.files ?? [])],
    colorScheme: options.theme ?? null,
  })
  await electron.evaluate(() => void (globalThis.isAttached = true))
  const app = new App(electron, await electron.firstWindow(), dataFolder, !options.dataFolder)
  try {
    await editorIsReady(app.page)
  } catch (error) {
    await app.close()
    throw error
  }
  // tsx wraps named functions in a helper, which those sent to the page need there too.
  await app.page.evaluate('globalThis.__name = (value) => value')
  if (options.size) await app.resize(options.size)
  return app
}

export class App {
  /** `close` fails if any are left; a test that expects one takes it out. */
  readonly errors: string[]
  private readonly process

  constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly dataFolder: string,
    private readonly ownsDataFolder: boolean,
  ) {
    this.errors = collectErrors(page)
    this.process = electron.process()
  }

  async resize({ width, height }: { width: number; height: number }) {
    await expect(async () => {
      const [pageWidth, pageHeight] = await this.page.evaluate(() => [innerWidth, innerHeight])
      if (pageWidth === width && pageHeight === height) return
      await this.electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height] as [number, number],
      )
      throw new Error(`the page is ${pageWidth} × ${pageHeight}`)
    }).toPass({ timeout: 15_000 })
  }

  /** Clicks a native menu item once it is enabled: `clickMenu('File', 'Save As')`. */
  async clickMenu(...labels: string[]) {
    const click = () =>
      this.electron.evaluate(({ Menu }, labels) => {
        let items = Menu.getApplicationMenu()?.items ?? []
        for (const label of labels) {
          const item = items.find(
            (item) => item.label.replace(/…$/, '') === label.replace(/…$/, ''),
          )
          if (!item) return `no ${label} among ${items.map((item) => item.label).join(', ')}`
          if (!item.enabled) return `${label} is disabled`
          if (item.submenu) items = item.submenu.items
          else item.click()
        }
        return 'clicked'
      }, labels)
    await expect.poll(click, { timeout: 15_000 }).toBe('clicked')
  }

  /** From now on, the native Open dialog answers with these paths; with none, it is canceled. */
  stubOpenDialog(...paths: string[]) {
    return this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
    }, paths)
  }

  /** From now on, the native Save dialog answers with this path; with null, it is canceled. */
  stubSaveDialog(path: string | null) {
    return this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath: filePath ?? '' })
    }, path)
  }

  async open(...paths: string[]) {
    await this.stubOpenDialog(...paths)
    await this.clickMenu('File', 'Open')
  }

  /** Starts a Save As. Poll the file, or the title, for its end. */
  async saveAs(path: string) {
    await this.stubSaveDialog(path)
    await this.clickMenu('File', 'Save As')
  }

  /** As the window's close button does. */
  requestClose() {
    return this.electron.evaluate(({ BrowserWindow }) => {
      setImmediate(() => BrowserWindow.getAllWindows()[0].close())
    })
  }

  async exited() {
    if (this.process.exitCode === null && !this.process.signalCode) await once(this.process, 'exit')
  }

  /** Ends every process of the app at once, as a power cut would. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode) return
    // Playwright makes the app the leader of a process group, except on Windows.
    process.kill((process.platform === 'win32' ? 1 : -1) * this.process.pid!, 'SIGKILL')
    await this.exited()
  }

  /** Ends the app without a question, and fails if the page had an error. */
  async close() {
    await this.kill()
    if (this.ownsDataFolder) removeFolder(this.dataFolder)
    expect(this.errors.splice(0), 'errors in the page').toEqual([])
  }
}

// Real Firefox and WebKit, each with a home of its own.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { getFirefoxDriver, getWebKitDriver } from '../../scripts/setup/other-browsers'
import { findFirefox } from '../../scripts/setup/system-packages'
import { test as base } from './app'
import { Session } from './webdriver'

const LOOPBACK = '127.0.0.1'

/** Beyond geckodriver's own, which keep the browser from calling home. */
const FIREFOX_PREFERENCES = {
  'app.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
}

const BROWSERS = {
  Firefox: {
    getDriver: getFirefoxDriver,
    flags: ['--websocket-port=0'],
    capabilities: () => ({
      'moz:firefoxOptions': {
        binary: findFirefox(),
        args: ['-headless'],
        prefs: FIREFOX_PREFERENCES,
      },
    }),
  },
  WebKit: { getDriver: getWebKitDriver, flags: [], capabilities: () => ({}) },
}

export type BrowserName = keyof typeof BROWSERS
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[]

async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, LOOPBACK), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export const test = base.extend<{ startBrowser: (name: BrowserName) => Promise<Session> }>({
  /** Skips the test if that browser cannot be had. It is ended after the test. */
  startBrowser: async ({ scratch }, use, testInfo) => {
    const endings: (() => Promise<void>)[] = []
    await use(async (name) => {
      const { getDriver, flags, capabilities } = BROWSERS[name]
      const asked = Date.now()
      const found = getDriver()
      // It may have been installed just now.
      testInfo.setTimeout(testInfo.timeout + Date.now() - asked)
      if ('lack' in found) return testInfo.skip(true, found.lack) as never

      const [port, home] = [await freePort(), scratch(`.home-${endings.length}`)]
      mkdirSync(home)
      const driver = spawn(found.driver, [`--host=${LOOPBACK}`, `--port=${port}`, ...flags], {
        // WebKit makes "C" of this for `navigator.language`, which `Intl` refuses.
        env: { ...process.env, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
        stdio: 'ignore',
        detached: true,
      })
      const exited = once(driver, 'exit')
      endings.push(async () => {
        // The browser is in the driver's process group.
        if (driver.exitCode === null) process.kill(-driver.pid!, 'SIGKILL')
        await exited
      })
      const session = await Session.start(`http://${LOOPBACK}:${port}`, capabilities())
      await session.command('window/rect', { width: 1400, height: 900 })
      return session
    })
    for (const end of endings) await end()
  },
})

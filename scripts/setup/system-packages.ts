import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Something the tests need, and the Debian packages that bring it. */
export interface Need {
  packages: string[]
  isMet(): boolean
}

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

const output = (command: string, ...args: string[]) =>
  spawnSync(command, args, { encoding: 'utf8' }).stdout ?? ''

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome')

export const findFirefox = (): string | undefined => findProgram('firefox-esr', 'firefox')

/** Beyond Playwright's own, which keep the browser from calling home. */
export const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic']

const program = (name: string, debianPackage: string): Need => ({
  packages: [debianPackage],
  isMet: () => Boolean(findProgram(name)),
})

export const NEEDS = {
  virtualDisplay: program('Xvfb', 'xvfb'),
  keyPresses: program('xdotool', 'xdotool'),
  tiled: program('tmxrasterizer', 'tiled'),
  chromium: { packages: ['chromium'], isMet: () => Boolean(findChromium()) },
  firefox: { packages: ['firefox-esr'], isMet: () => Boolean(findFirefox()) },
  webKit: program('WebKitWebDriver', 'webkit2gtk-driver'),
  font: { packages: ['fontconfig', 'fonts-dejavu-core'], isMet: () => output('fc-list') !== '' },
  librariesOf: (electron: string): Need => ({
    packages: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'],
    isMet: () => !output('ldd', electron).includes('not found'),
  }),
}

export const canInstall = (): boolean => process.getuid?.() === 0 && Boolean(findProgram('apt-get'))

/** On Linux: installs what is missing when root on Debian, and otherwise says how to. */
export function meetNeeds(needs: readonly Need[]): void {
  if (process.platform !== 'linux') return
  const missing = needs.filter((need) => !need.isMet()).flatMap((need) => need.packages)
  if (missing.length === 0) return
  const install = ['install', '-y', '--no-install-recommends', ...missing]
  if (!canInstall()) {
    console.error(`The tests need more system packages. On Debian:`)
    console.error(`  sudo apt-get ${install.join(' ')}`)
    process.exit(1)
  }
  console.error(`Installing ${missing.join(' ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  for (const args of [['update'], install]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] })
  }
}

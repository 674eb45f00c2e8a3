// Firefox and WebKit, and the programs that drive them.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE_FOLDER } from '../project'
import { canInstall, findProgram, meetNeeds, NEEDS } from './system-packages'

/** Its path, or why it cannot be had. */
export type FoundDriver = { driver: string } | { lack: string }

const GECKODRIVER_FOLDER = join(CACHE_FOLDER, 'mazewright-geckodriver')

/** Debian has no geckodriver. */
function getGeckodriver(): string | undefined {
  const installed = join(GECKODRIVER_FOLDER, 'bin', 'geckodriver')
  const found = existsSync(installed) ? installed : findProgram('geckodriver')
  if (found || !findProgram('micromamba')) return found
  console.error('Installing geckodriver')
  const create = ['create', '-qy', '-p', GECKODRIVER_FOLDER, '-c', 'conda-forge', 'geckodriver']
  execFileSync('micromamba', create, { stdio: ['ignore', 'ignore', 'inherit'] })
  return installed
}

export function getFirefoxDriver(): FoundDriver {
  if (process.platform !== 'linux') return { lack: 'Firefox is driven on Linux only' }
  if (canInstall()) meetNeeds([NEEDS.firefox])
  if (!NEEDS.firefox.isMet()) return { lack: 'no Firefox; on Debian, install firefox-esr' }
  const driver = getGeckodriver()
  return driver ? { driver } : { lack: 'no geckodriver on the PATH, nor micromamba to install it' }
}

export function getWebKitDriver(): FoundDriver {
  if (process.platform !== 'linux') return { lack: 'WebKit is driven on Linux only' }
  if (canInstall()) meetNeeds([NEEDS.webKit])
  const driver = findProgram('WebKitWebDriver')
  return driver ? { driver } : { lack: 'no WebKitWebDriver; on Debian, install webkit2gtk-driver' }
}

// `npm run package -- [--dir] [--test-runtime]`: the desktop build for this system, in release/.
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { build, type Configuration } from 'electron-builder'
import config from '../config/electron-builder'
import { TEST_RUNTIME_FOLDER, TEST_RUNTIME_VERSION, useTestRuntime } from './setup/test-runtime'

const { values: options } = parseArgs({
  options: {
    dir: { type: 'boolean' },
    'test-runtime': { type: 'boolean' },
    output: { type: 'string' },
  },
})

function buildPackage(output: string, dir?: boolean, overrides: Configuration = {}) {
  const directories = { ...config.directories, output: options.output ?? output }
  return build({ dir, publish: 'never', config: { ...config, directories, ...overrides } })
}

/** Only ever a folder, and kept apart from release/: it is for trying the packaging out. */
async function buildOnTestRuntime(): Promise<void> {
  useTestRuntime()
  const electronDist = mkdtempSync(join(tmpdir(), 'mazewright-runtime-'))
  const defaultApp = join(TEST_RUNTIME_FOLDER, 'resources', 'app')
  try {
    cpSync(TEST_RUNTIME_FOLDER, electronDist, {
      recursive: true,
      filter: (path) => path !== defaultApp,
    })
    await buildPackage('out/test-package', true, {
      electronDist,
      electronVersion: TEST_RUNTIME_VERSION,
      // That fuse is younger than the test runtime.
      electronFuses: { ...config.electronFuses, grantFileProtocolExtraPrivileges: undefined },
    })
  } finally {
    rmSync(electronDist, { recursive: true })
  }
}

try {
  await (options['test-runtime'] ? buildOnTestRuntime() : buildPackage('release', options.dir))
} catch (error) {
  console.error(`Packaging failed: ${(error as Error).message}`)
  console.error('It downloads Electron. Without that, "--test-runtime" makes a folder to try out.')
  process.exit(1)
}

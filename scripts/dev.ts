// `npm run dev -- [--test-runtime]`: the app, reloaded whenever its source changes.
import { spawnSync } from 'node:child_process'
import { findElectron, sandboxFlags } from '#node/launch/find-electron'
import { PROJECT_FOLDER } from './project'
import { applyTestRuntimeFlag } from './setup/test-runtime'

const args = applyTestRuntimeFlag(process.argv.slice(2))
const found = await findElectron(PROJECT_FOLDER)

function run(command: string, commandArgs: string[], env = {}): void {
  const { status } = spawnSync(command, commandArgs, {
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, ...env },
  })
  process.exitCode = status ?? 1
}

if ('program' in found) {
  run('electron-vite', ['dev', '--watch', '--', ...sandboxFlags(), ...args], {
    ELECTRON_EXEC_PATH: found.program,
  })
} else {
  console.error(`The desktop app cannot start: ${found.problem}.\nServing the browser version.`)
  run('vite', ['--config', 'config/vite.renderer.ts'])
}

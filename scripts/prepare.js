// Builds the package for `npm pack` and for an install from git. Plain JavaScript, because in a
// global install from git npm runs it without having installed the tools.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] })

// In a checkout, `npm start` and `npm test` build for themselves.
if (process.env.npm_command !== 'ci') {
  if (!existsSync('node_modules/electron-vite')) {
    run('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund')
  }
  run('npm run --silent --global=false --prefix=. build')
}

import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

function sourceStamp() {
  const sources = ['src-cli', 'src-core', 'src-game', 'src-node', 'src-drawing'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  )
  const hash = createHash('sha1')
  for (const file of [...sources, 'package.json', 'package-lock.json', 'config/vite.cli.ts']) {
    if (!file.endsWith('.test.ts')) hash.update(`${file} ${statSync(join(ROOT, file)).mtimeMs}`)
  }
  return hash.digest('hex').slice(0, 12)
}

function build() {
  const folder = join(ROOT, 'test-results', `cli-${sourceStamp()}`)
  if (existsSync(folder)) return folder
  const draft = `${folder}-${process.pid}`
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  // Each builds into a folder of its own, so two may run at once.
  const args = [vite, 'build', '--config', 'config/vite.cli.ts', '--outDir', draft, '--bypass-lock']
  execFileSync(process.execPath, args, { cwd: ROOT })
  try {
    renameSync(draft, folder)
  } catch (error) {
    // Another test file built the same sources meanwhile.
    if (!existsSync(folder)) throw error
    rmSync(draft, { recursive: true })
  }
  return folder
}

let built

/** The command as built from today's sources. All test files share one build. */
export const cliPath = (): string => (built ??= join(build(), 'mazewright.js'))

/** Runs the real command. `options` are those of spawnSync, such as `input` and `cwd`. */
export function runCli(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath(), ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  })
  return { status, stdout, stderr }
}

// The simulation is measured bundled, as it ships. Loaded file by file, its hot loop must look up
// every imported constant at every step, and runs at half the speed.
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Plugin } from 'vite'
import { KEEP_CONSTANTS } from '../config/vite.shared'
import { report } from './measure'

const scratchFolder = (name: string): URL => new URL(`../test-results/${name}/`, import.meta.url)

/** `subject`, copied into a release's sources. Null where there is no git, or the history is too short. */
export function inRelease(commit: string, subject: URL, ...more: string[]): URL | null {
  const tree = scratchFolder(`source-${commit}`)
  rmSync(tree, { recursive: true, force: true })
  mkdirSync(tree, { recursive: true })
  const paths = ['src-core', 'package.json', 'tsconfig*.json', ...more]
  const options = { cwd: new URL('..', import.meta.url), maxBuffer: 2 ** 28 }
  const { status, stdout: input } = spawnSync('git', ['archive', commit, ...paths], options)
  if (status !== 0 || spawnSync('tar', ['-xf', '-'], { cwd: tree, input }).status !== 0) {
    report(`release ${commit}`, 'not in the history here, so what needs it is skipped')
    return null
  }
  const copy = new URL(`${commit}-${basename(subject.pathname)}`, tree)
  copyFileSync(subject, copy)
  return copy
}

/** Gives the address of the bundle. */
export async function bundle(entry: URL, plugins: Plugin[] = []): Promise<string> {
  const name = basename(entry.pathname, '.ts')
  const folder = scratchFolder(`bench-${name}`)
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins,
    ssr: { noExternal: [/quickjs/] },
    build: {
      ssr: fileURLToPath(entry),
      target: 'node20',
      outDir: fileURLToPath(folder),
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
  })
  return new URL(`${name}.js`, folder).href
}

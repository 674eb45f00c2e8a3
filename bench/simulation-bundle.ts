// The simulation is measured bundled, as it ships. Loaded file by file, its hot loop must look up
// every imported constant at every step, and runs at half the speed.
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { KEEP_CONSTANTS } from '../config/vite.shared'

export const scratchFolder = (name: string): URL =>
  new URL(`../test-results/${name}/`, import.meta.url)

/** Gives the address of the bundle. */
export async function bundle(entry: URL, folder: URL): Promise<string> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: fileURLToPath(entry),
      target: 'node20',
      outDir: fileURLToPath(folder),
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
  })
  return new URL(basename(entry.pathname).replace(/\.ts$/, '.js'), folder).href
}

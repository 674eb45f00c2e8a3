// The simulation is measured bundled, as it ships. Loaded file by file, its hot loop must look up
// every imported constant at every step, and runs at half the speed.
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { KEEP_CONSTANTS } from '../vite.shared.config'

const folder = new URL('../test-results/simulation-bench/', import.meta.url)
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: fileURLToPath(new URL('simulation-measures.ts', import.meta.url)),
    target: 'node20',
    outDir: fileURLToPath(folder),
    rolldownOptions: { output: KEEP_CONSTANTS },
  },
})
await import(new URL('simulation-measures.js', folder).href)

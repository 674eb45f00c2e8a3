import { build, defineConfig, type Rolldown } from 'vite'
import { KEEP_CONSTANTS, QUIET } from './vite.shared.ts'

/** A plain script, which Node's threads and a browser's workers both run from text. */
async function batchThreadSource(): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: 'src-core/library/batch-thread.ts', formats: ['iife'], name: 'thread' },
      rolldownOptions: { ...QUIET, output: KEEP_CONSTANTS },
    },
  })
  return (result as Rolldown.RolldownOutput[])[0].output[0].code
}

export default defineConfig({
  publicDir: false,
  define: { BATCH_THREAD_SOURCE: JSON.stringify(await batchThreadSource()) },
  build: {
    target: 'es2022',
    outDir: 'out/library',
    minify: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: 'src-core/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { ...QUIET, output: KEEP_CONSTANTS },
  },
  plugins: [
    {
      // The declarations import each other without extensions, which a project that resolves
      // modules as Node does allows only in CommonJS.
      name: 'mark-types-as-commonjs',
      generateBundle() {
        const source = JSON.stringify({ type: 'commonjs' })
        this.emitFile({ type: 'asset', fileName: 'types/package.json', source })
      },
    },
  ],
})

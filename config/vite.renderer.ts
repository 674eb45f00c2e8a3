import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { ISOLATION_HEADERS } from '../src-node/pages.ts'
import { fontLicense } from './vite.font-license.ts'
import { gameRuntime } from './vite.game.ts'
import { interpreter } from './vite.interpreter.ts'
import { KEEP_CONSTANTS, QUIET } from './vite.shared.ts'
import { LICENSES, workerLicenses } from './vite.worker-licenses.ts'

/**
 * As it loads, uPlot gives `navigator.language` to `Intl`, which throws at a name such as WebKit's "C".
 * The editor writes its own numbers in English anyway.
 */
const chartsInEnglish: Plugin = {
  name: 'charts-in-english',
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace('nav.language', "'en-US'"),
  },
}

const licenses = workerLicenses()

export default defineConfig({
  root: 'src-renderer',
  plugins: [vue(), gameRuntime(), interpreter(), fontLicense(), licenses.add, chartsInEnglish],
  worker: {
    format: 'es',
    plugins: () => [interpreter(), licenses.note()],
    rolldownOptions: {
      ...QUIET,
      output: {
        ...KEEP_CONSTANTS,
        // WebKit runs a worker's entry a second time if a chunk imports it, so none may have to.
        codeSplitting: {
          groups: [{ name: 'jobs', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }],
        },
      },
    },
  },
  server: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
  build: {
    target: 'chrome114',
    minify: true,
    license: { fileName: LICENSES },
    // The content security policy takes fonts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      ...QUIET,
      input: resolve('src-renderer/index.html'),
      output: KEEP_CONSTANTS,
    },
  },
})

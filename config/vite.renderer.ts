import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { ISOLATION_HEADERS } from '../src-node/pages.ts'
import { fontLicense } from './vite.font-license.ts'
import { gameRuntime } from './vite.game.ts'
import { interpreter } from './vite.interpreter.ts'
import { KEEP_CONSTANTS } from './vite.shared.ts'

export default defineConfig({
  root: 'src-renderer',
  plugins: [vue(), gameRuntime(), interpreter(), fontLicense()],
  worker: {
    format: 'es',
    plugins: () => [interpreter()],
    rolldownOptions: { output: KEEP_CONSTANTS },
  },
  server: { host: '127.0.0.1', headers: ISOLATION_HEADERS },
  build: {
    target: 'chrome114',
    minify: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    // The content security policy takes fonts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: resolve('src-renderer/index.html'), output: KEEP_CONSTANTS },
  },
})

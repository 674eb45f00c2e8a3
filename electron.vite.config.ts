import { defineConfig } from 'electron-vite'
import renderer from './config/vite.renderer'
import { QUIET } from './config/vite.shared'

// One build serves Electron 25 (Node 18, Chromium 114) and later.
const commonJs = (entry: string) => ({
  build: {
    target: 'node18',
    externalizeDeps: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: { index: entry }, formats: ['cjs' as const] },
    rolldownOptions: { ...QUIET, output: { entryFileNames: '[name].cjs' } },
  },
})

export default defineConfig({
  main: commonJs('src-main/main.ts'),
  preload: commonJs('src-main/preload.ts'),
  renderer,
})

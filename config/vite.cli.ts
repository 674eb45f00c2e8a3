import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { defineConfig } from 'vite'
import { fontLicense } from './vite.font-license.ts'
import { gameRuntime } from './vite.game.ts'
import { interpreter } from './vite.interpreter.ts'
import { KEEP_CONSTANTS, QUIET } from './vite.shared.ts'

const WORKERS = 'src-cli/workers'

const workers = readdirSync(WORKERS)
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
  .map((file) => [`workers/${basename(file, '.ts')}`, `${WORKERS}/${file}`])

export default defineConfig({
  publicDir: false,
  plugins: [gameRuntime(), interpreter(), fontLicense()],
  // With every library bundled, the installed command needs nothing but Node.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      ...QUIET,
      input: { mazewright: 'src-cli/mazewright.ts', ...Object.fromEntries(workers) },
      output: {
        ...KEEP_CONSTANTS,
        postBanner: ({ name }) => (name === 'mazewright' ? '#!/usr/bin/env node' : ''),
        entryFileNames: '[name].js',
        // Beside the entry, so that `import.meta.url` is the same folder in all shared code.
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
})

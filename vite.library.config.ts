import { defineConfig } from 'vite'
import { KEEP_CONSTANTS } from './vite.shared.config.ts'

export default defineConfig({
  publicDir: false,
  build: {
    target: 'es2022',
    outDir: 'out/library',
    minify: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: 'src-core/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { output: KEEP_CONSTANTS },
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

import { defineConfig } from 'vitest/config'
import { interpreter } from './config/vite.interpreter.ts'

export default defineConfig({
  plugins: [interpreter()],
  test: {
    include: ['{src-*,scripts}/**/*.test.ts'],
    setupFiles: ['src-core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
})

import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src-*,scripts}/**/*.test.ts'],
    setupFiles: ['src-core/testing/seed-properties.ts'],
    testTimeout: 120_000,
  },
})

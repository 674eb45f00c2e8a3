import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testIgnore: '**/e2e/release/**' },
    // These build and install the package, which takes minutes.
    { name: 'release', testDir: 'e2e/release', timeout: 600_000 },
  ],
  globalSetup: './e2e/support/global-setup.ts',
  // Windows on one display would take the focus from each other.
  workers: 1,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})

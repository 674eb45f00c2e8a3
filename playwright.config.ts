import { defineConfig } from '@playwright/test'

/** Journeys, searches, random walks and other programs. They would double the time of `npm test`. */
const LONG = [
  'accessibility',
  'browser',
  'browser-keys',
  'build-a-game',
  'build-the-samples',
  'forms-model',
  'game-document',
  'kept-work',
  'legend',
  'library',
  'long-work',
  'other-browsers',
  'outside-changes',
  'overdue',
  'phaser',
  'players',
  'project',
  'published-game',
  'random-walk',
  'recovery',
  'searches',
  'strategies',
  'tower',
  'tune',
  'whole-game',
  'worksheet',
].map((name) => `**/e2e/${name}.spec.ts`)

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testIgnore: ['**/e2e/release/**', ...LONG] },
    { name: 'long', testMatch: LONG },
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

// Loaded before the app, to hold its window back until `isAttached` is set: Playwright can hang
// if it attaches while a window is loading.
const { setTimeout } = require('node:timers/promises')
const { app } = require('electron')

process.argv.splice(process.argv.indexOf('-r'), 2)
const ready = app.whenReady()
app.whenReady = async () => {
  while (!globalThis.isAttached) await setTimeout(5)
  return ready
}

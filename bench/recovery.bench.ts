// What keeping work safe costs in the real app, from a small level to one at every limit.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Exit } from '#core/level/exit'
import type { Level } from '#core/level/level'
import { LIMITS } from '#core/limits'
import { levelCanvas } from '../e2e/support/editor'
import type { App } from '../e2e/support/launch'
import { inApp } from './in-app'
import { figure, report } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'

/** From opening to the first stroke. */
const SETTLE_MS = 2000
const STROKE_MS = 8000

/** With `things` each of monsters, heroes and exits. */
function dungeon(side: number, things: number): Level {
  const level = benchmarkDungeon({ side, monsters: things, heroes: things })
  level.exits = level.heroes.map(({ x, y }) => new Exit(x, y))
  return level
}

function journalBytes({ dataFolder }: App): number {
  try {
    const folder = join(dataFolder, 'recovery')
    const journals = readdirSync(folder).filter((name) => name.endsWith('.journal'))
    return journals.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  } catch {
    return 0
  }
}

/** The milliseconds that `work` takes, and the window's longest task meanwhile. */
async function watched({ page }: App, work: () => Promise<unknown>): Promise<string> {
  await page.evaluate(`longestTask = 0; globalThis.observer ??= new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration)
  }); observer.observe({ type: 'longtask' })`)
  const start = performance.now()
  await work()
  const time = performance.now() - start
  const longest = await page.evaluate<number>('longestTask')
  return `${figure(time)} ms, longest stall ${longest ? figure(longest) : 'under 50'} ms`
}

/** Paints one long stroke. Gives the time to the journal's first write, and between the others. */
async function paint(app: App, waits: number[]): Promise<void> {
  const { x, y, width, height } = (await levelCanvas(app.page).boundingBox())!
  await app.page.mouse.move(x + width / 2, y + height / 2)
  let last = { time: performance.now(), bytes: journalBytes(app) }
  const polling = setInterval(() => {
    const now = { time: performance.now(), bytes: journalBytes(app) }
    if (now.bytes === last.bytes) return
    waits.push(now.time - last.time)
    last = now
  }, 10)
  await app.page.mouse.down()
  for (let step = 0, end = performance.now() + STROKE_MS; performance.now() < end; step++) {
    const [radius, angle] = [(step % 400) / 2.5, step / 5]
    await app.page.mouse.move(
      x + width / 2 + radius * Math.cos(angle),
      y + height / 2 + radius * Math.sin(angle),
    )
  }
  await app.page.mouse.up()
  clearInterval(polling)
}

async function measure(app: App, path: string, name: string): Promise<void> {
  const isSaved = async () => {
    while (!(await app.page.title()).startsWith('level')) await setTimeout(20)
  }
  await isSaved()
  await app.page.keyboard.press('Control+0')
  await setTimeout(SETTLE_MS)
  const waits: number[] = []
  report(`${name}, one stroke`, await watched(app, () => paint(app, waits)))
  const [first = Infinity, ...later] = waits
  const between = `then at most ${figure(Math.max(...later))} ms apart`
  report(`${name}, journal`, `first written after ${figure(first)} ms, ${between}`)
  const saving = await watched(app, () => app.page.keyboard.press('Control+s').then(isSaved))
  report(`${name}, saving ${figure(statSync(path).size / 2 ** 20)} MiB`, saving)
  await app.page.keyboard.press('Control+w')
  await levelCanvas(app.page).waitFor({ state: 'detached' })
  report(`${name}, opening`, await watched(app, () => app.open(path).then(isSaved)))
}

for (const [name, side, things] of [
  ['128×128', 128, 10],
  ['4096×4096', 4096, 10],
  ['4096×4096 with 300,000 things', 4096, LIMITS.things],
] as const) {
  await inApp(
    (app, folder) => measure(app, join(folder, 'level.mazewright'), name),
    dungeon(side, things),
  )
}

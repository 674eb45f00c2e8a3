// A game of many small levels in the real app: opening it, scrolling its strip, and saving it.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { readLevel, writeGame } from '#core/formats/index'
import { gameOf } from '#core/game/game'
import type { App } from '../e2e/support/launch'
import { inApp } from './in-app'
import { figure, report, reportRatio } from './measure'

const SETTLE_MS = 2000
const FRAMES = 120

const samples = ['gatehouse', 'toll-road', 'haunted-hedges'].map(
  (name) => readLevel(readFileSync(`resources/samples/${name}.mazewright`)).level,
)

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function measure(app: App, folder: string, count: number) {
  const path = join(folder, 'game.mazegame')
  const levels = Array.from({ length: count }, (_, index) => samples[index % samples.length])
  writeFileSync(path, writeGame(gameOf(levels)))
  const { page } = app
  const unsaved = page.getByRole('img', { name: 'unsaved' })
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value
  }
  await setTimeout(SETTLE_MS)

  const opening = await timed(() => app.open(path).then(() => page.waitForSelector('.level-card')))
  await setTimeout(SETTLE_MS)
  const before = await busy()
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      document.querySelector('.level-list').scrollLeft += 60
      await new Promise(requestAnimationFrame)
    }
  })()`)
  const frame = ((await busy()) - before) / FRAMES
  await app.clickMenu('Game', 'This Level', 'Duplicate Level')
  await unsaved.waitFor()
  await setTimeout(SETTLE_MS)
  const saving = await timed(async () => {
    await app.clickMenu('File', 'Save')
    await unsaved.waitFor({ state: 'detached' })
  })
  const times = `opens in ${figure(opening)} ms, saves in ${figure(saving)} ms`
  report(`${figure(count)} levels`, `${times}, ${figure(frame)} ms of CPU a scrolled frame`)
  return { opening, frame }
}

const few = await inApp((app, folder) => measure(app, folder, 100))
const many = await inApp((app, folder) => measure(app, folder, 1000))
reportRatio(
  'Opening 1,000 levels against 100',
  many.opening / few.opening,
  { atMost: 10 },
  'by the clock',
)
reportRatio(
  'A scrolled frame, likewise',
  many.frame / few.frame,
  { atMost: 2 },
  "by the page's thread",
)

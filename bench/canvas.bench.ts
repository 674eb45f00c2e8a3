// What a frame costs in the real app: the script time of one input event and the drawing it causes.
import type { Level } from '#core/level/level'
import { Door, Item, Trap } from '#core/level/things'
import type { Page } from '@playwright/test'
import { levelCanvas, nextFrame } from '../e2e/support/editor'
import { inApp } from './in-app'
import { figure, percentile, report, reportRatio } from './measure'
import { benchmarkDungeon } from './simulation-dungeon'

const FRAMES = 100

const dungeon = (side: number) =>
  benchmarkDungeon({ side, monsters: Math.round(side ** 2 / 200), heroes: 0 })

/** The same in the castle look, with an item, a door or a trap beside each monster. */
function castle(side: number): Level {
  const level = dungeon(side)
  level.look = { ...level.look, theme: 'castle' }
  const places = level.monsters
    .map(({ x, y }) => ({ x: x + 1, y }))
    .filter(({ x, y }) => level.maze.isOpen(x, y) && !level.terrain.monsterAt(x, y))
  const third = (which: number) => places.filter((_, index) => index % 3 === which)
  level.items = third(0).map((place) => Item.from({ ...place, key: 'red' }))
  level.doors = third(1).map((place) => Door.from({ ...place, key: 'red' }))
  level.traps = third(2).map((place) => Trap.from(place))
  return level
}

/** Adds the time of every input event and animation frame to `scriptTime`. */
function startStopwatch() {
  globalThis.scriptTime = 0
  let eventStart = 0
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown']) {
    addEventListener(type, () => (eventStart = performance.now()), { capture: true })
    addEventListener(type, () => (globalThis.scriptTime += performance.now() - eventStart))
  }
  const request = requestAnimationFrame
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now()
      callback(time)
      globalThis.scriptTime += performance.now() - start
    })
}

async function costOf(page: Page, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate('scriptTime = 0')
  await act()
  await nextFrame(page)
  return page.evaluate('scriptTime')
}

async function frameCosts(page: Page) {
  const box = (await levelCanvas(page).boundingBox())!
  const pointAt = (step: number): [number, number] => [
    box.x + box.width / 2 + (60 + step) * Math.cos(step / 3),
    box.y + box.height / 2 + (60 + step) * Math.sin(step / 3),
  ]
  const costs = { painting: [], undo: [], panning: [] } as Record<string, number[]>
  await page.mouse.move(...pointAt(0))
  for (let step = 0; step < FRAMES; step++) {
    await page.mouse.down()
    costs.painting.push(await costOf(page, () => page.mouse.move(...pointAt(step + 1))))
    await page.mouse.up()
  }
  for (let step = 0; step < FRAMES; step++) {
    costs.undo.push(await costOf(page, () => page.keyboard.press('Control+z')))
  }
  for (let step = 0; step < FRAMES; step++) {
    const direction = step % 50 < 25 ? 1 : -1
    costs.panning.push(await costOf(page, () => page.mouse.wheel(30 * direction, 12 * direction)))
  }
  return Object.entries(costs).map(([name, times]) => ({ name, p95: percentile(times, 0.95) }))
}

type Costs = Awaited<ReturnType<typeof frameCosts>>

/** The costs after each of these keys, which zoom. */
const costsOn = (level: Level, ...zooms: string[]) =>
  inApp(async ({ page }) => {
    await levelCanvas(page).focus({ timeout: 120_000 })
    await page.evaluate(startStopwatch)
    const costs: Costs[] = []
    for (const key of zooms) {
      await page.keyboard.press(key)
      costs.push(await frameCosts(page))
    }
    return costs
  }, level)

function reportClose(what: string, large: Costs, small: Costs): void {
  large.forEach(({ name, p95 }, index) => {
    const base = small[index].p95
    const detail = `95th percentile ${figure(p95)} ms against ${figure(base)} ms`
    reportRatio(`${name} ${what}, 4096×4096 against 128×128`, p95 / base, { atMost: 1.5 }, detail)
  })
}

const [WHOLE, CLOSE] = ['Control+/', 'Control+0']
const [smallWhole, small] = await costsOn(dungeon(128), WHOLE, CLOSE)
const [largeWhole, large] = await costsOn(dungeon(4096), WHOLE, CLOSE)
reportClose('at 100%', large, small)
largeWhole.forEach(({ name, p95 }, index) => {
  const times = `${figure(p95)} ms on 4096×4096, ${figure(smallWhole[index].p95)} ms on 128×128`
  report(`${name} zoomed fully out, 95th percentile`, times)
})
const [largeCastle] = await costsOn(castle(4096), CLOSE)
const [smallCastle] = await costsOn(castle(128), CLOSE)
reportClose('a castle at 100%', largeCastle, smallCastle)

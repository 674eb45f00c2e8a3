// npm run random-walk -- [STEPS] [SEED]: uses the real app at random, and reports its memory.
import { launchApp, makeTemporaryFolder, removeFolder } from '../support/launch'
import { heapBytes, PRECISE_MEMORY } from './memory'
import { RandomWalk } from '../support/random-walk'

const [steps = 4000, seed = 1] = process.argv.slice(2).map(Number)
const ROUND = 500

const folder = makeTemporaryFolder()
const app = await launchApp({ flags: [PRECISE_MEMORY] })
const walk = new RandomWalk(app, folder, seed)
try {
  for (let done = 0; done < steps;) {
    const round = Math.min(ROUND, steps - done)
    await walk.walk(round)
    done += round
    const saved = await walk.saveAndCloseAll()
    const heap = (await heapBytes(app.page)) / 2 ** 20
    const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics())
    const resident = metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024
    const memory = `heap ${heap.toFixed(1)} MiB, all processes ${resident.toFixed(0)} MiB`
    console.log(`${done} steps: no error, ${saved} levels saved and read back; ${memory}`)
  }
} catch (error) {
  console.error(`The last steps:\n${walk.trail.slice(-20).join('\n')}\n`)
  await app.page.screenshot({ path: 'test-results/random-walk.png' })
  throw error
} finally {
  await app.kill()
  removeFolder(folder)
}

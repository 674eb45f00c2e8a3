// `npm run kills -- [COUNT]`: kills the app at random moments of saving, and looks at the file.
import { killWhileSaving, SAVE_WINDOW_MS } from '../support/kill-while-saving'

const count = Number(process.argv[2] ?? 200)
const tally = new Map<string, number>()
for (let kill = 1; kill <= count; kill++) {
  const outcome = await killWhileSaving(Math.random() * SAVE_WINDOW_MS)
  tally.set(outcome, (tally.get(outcome) ?? 0) + 1)
  if (kill % 20 === 0) console.error(`${kill} of ${count}`)
}
for (const [outcome, times] of tally) console.log(`${outcome}: ${times}`)
console.log(`${tally.get('DAMAGED') ?? 0} of ${count} files damaged`)
process.exitCode = tally.has('DAMAGED') ? 1 : 0

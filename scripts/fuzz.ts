// Feeds every reader cut and changed files. Each must give a level or an InputError, in time.
// Usage: npm run fuzz -- [--minutes 10] [--seed S]
import { parseArgs } from 'node:util'
import { createContext, Script } from 'node:vm'
import fc from 'fast-check'
import { checkDamagedFile, damagedFile, SAMPLES } from '#core/formats/testing/damage'
import { formatCount } from '#core/limits'

const HANG_MILLISECONDS = 10_000
const FILES_A_ROUND = 100

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '10' },
    seed: { type: 'string', default: String(Date.now() % 2 ** 30) },
  },
})
const deadline = Date.now() + Number(values.minutes) * 60_000
console.log(`Fuzzing for ${values.minutes} minutes from seed ${values.seed}`)

// Only a script can be stopped in the middle of an endless loop.
const context = createContext({ checkDamagedFile })
const check = new Script('checkDamagedFile(file)')

const faults = new Set<string>()
let files = 0
for (let seed = Number(values.seed); Date.now() < deadline; seed++) {
  for (const [name, sample] of Object.entries(SAMPLES)) {
    for (const file of fc.sample(damagedFile(sample), { seed, numRuns: FILES_A_ROUND })) {
      files++
      try {
        check.runInContext(Object.assign(context, { file }), { timeout: HANG_MILLISECONDS })
      } catch (error) {
        const fault = (error as Error).stack ?? String(error)
        const place = /\n\s+at .*/.exec(fault)?.[0] ?? fault
        if (!faults.has(place))
          console.log(`\n${name}, seed ${seed}: ${JSON.stringify(file)}\n${fault}`)
        faults.add(place)
      }
    }
  }
}
console.log(`${formatCount(files)} files, ${faults.size} faults`)
process.exitCode = faults.size > 0 ? 1 : 0

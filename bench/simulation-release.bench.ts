// Batches against the first release, and what a step costs on levels that have been slow.
import { against, costOfStep, FIRST_RELEASE } from './release-race'
import { benchmarkDungeon } from './simulation-dungeon'
import { cautiousInHall, collectorsInHall, furnishedDungeon } from './simulation-levels'

const SEEKERS = ['collector', 'hunter', 'cautious'] as const
const RUNS = { collector: 2000, hunter: 5000, cautious: 2000, random: 5000, script: 1000 }
const GOALS = { collector: 4, hunter: 4, cautious: 4, random: 1.3, script: 0.9 }

for (const behavior of [...SEEKERS, 'random', 'script'] as const) {
  const level = benchmarkDungeon({ behavior })
  await against(
    FIRST_RELEASE,
    `${behavior} heroes on the dungeon`,
    level,
    RUNS[behavior],
    GOALS[behavior],
  )
}
await against(FIRST_RELEASE, 'three collectors in a hall', collectorsInHall(3), 2, 10)
for (const count of [3, 50, 800]) {
  const levels = [count, 2].map(collectorsInHall)
  await costOfStep(`a step of ${count} collectors in a hall, against 2`, levels, 10, 2)
}
await costOfStep('a cautious step at health 9, against 10', [9, 10].map(cautiousInHall), 30, 2)
for (const behavior of [...SEEKERS, 'random'] as const) {
  const levels = [furnishedDungeon(behavior), benchmarkDungeon({ behavior })]
  const name = `a ${behavior} step with doors, potions and traps, against none`
  await costOfStep(name, levels, RUNS[behavior], 2)
}

// Batches against the last release: what was slow there, and what must stay as fast.
import type { Behavior } from '#core/level/hero'
import type { Level } from '#core/level/level'
import { variantOf } from '#core/simulation/variant'
import { chasers, PUZZLE_NAMES, toExplore, wanderers, withPuzzle } from './moving-levels'
import { against, costOfStep, FIRST_RELEASE, LAST_RELEASE } from './release-race'
import { benchmarkDungeon } from './simulation-dungeon'
import { furnishedDungeon } from './simulation-levels'
import { keyMaze, tower } from './solver-levels'

const seed = Number(process.env.SEED ?? 25)
const NO_SLOWER = 0.91

const race = against.bind(null, LAST_RELEASE)
const dungeon = (behavior: Behavior) => benchmarkDungeon({ behavior, seed })
const playedBy = (level: Level, behavior: Behavior, noise: number) =>
  variantOf(level, { heroes: level.heroes.map((hero) => hero.with({ behavior, noise })) })

// One of these can be over in twenty steps, which would time only the compiler.
const sixToExplore = (algorithm: Parameters<typeof toExplore>[0], side: number) =>
  Array.from({ length: 6 }, (_, index) => toExplore(algorithm, side, seed + index))

await race('explorers on the dungeon', dungeon('explorer'), 100, 8)
await race('an explorer in rooms', sixToExplore('rooms', 61), 1000, 8)
await race('an explorer in a maze', sixToExplore('backtracker', 31), 1000, 8)
await race('an explorer in caves', sixToExplore('caves', 41), 1000, 8)

await race('200 chasers that see far', chasers({}, seed), 1, 10)
const crowd = { side: 201, heroes: 500, count: 5, sight: 8, maxTurns: 200 }
await race('5 chasers among 500 heroes', chasers(crowd, seed), 100, NO_SLOWER)
const usual = { side: 41, count: 10, sight: 8, maxTurns: 300 }
await race('10 chasers that see 8 steps', chasers(usual, seed), 500, NO_SLOWER)
await costOfStep(
  'a turn of chasers on four times the cells',
  [201, 101].map((side) => chasers({ side }, seed)),
  10,
  5,
)

await race('200 wandering monsters, random heroes', wanderers('random', seed), 100, 2)
await race('200 wandering monsters, collectors', wanderers('collector', seed), 100, 2)
await against(FIRST_RELEASE, 'a short batch of collectors', dungeon('collector'), 100, 1)

const RUNS = {
  random: 2000,
  script: 500,
  'wall-follower': 300,
  collector: 500,
  hunter: 1000,
  cautious: 300,
}
for (const [behavior, runs] of Object.entries(RUNS) as [Behavior, number][]) {
  await race(`${behavior} heroes on the dungeon`, dungeon(behavior), runs, NO_SLOWER)
}
await race('collectors among doors and traps', furnishedDungeon('collector'), 200, NO_SLOWER)
const keys = keyMaze(seed, 'backtracker', 40)
await race('a collector in a key maze', playedBy(keys, 'collector', 0.2), 500, NO_SLOWER)
for (const behavior of ['runner', 'cautious'] as const) {
  await race(`a ${behavior} in a tower`, playedBy(tower(seed, 3), behavior, 0.2), 1500, NO_SLOWER)
}

for (const puzzle of PUZZLE_NAMES) {
  for (const [behavior, runs] of [
    ['random', 100],
    ['collector', 20],
    ['explorer', 10],
  ] as const) {
    const levels = [withPuzzle(dungeon(behavior), puzzle), dungeon(behavior)]
    await costOfStep(`a ${behavior} step with ${puzzle}, against none`, levels, runs)
  }
}

// Users keep seeds. If this fails, mend the code: the fixture, made by 118254d, is never rewritten.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLevel, Simulation } from '../index'

const SAMPLES =
  `arena dragon-keep gatehouse haunted-hedges ring sea-caves sun-temple terrain-example
  toll-road undercroft warlock-tower`.split(/\s+/)
const BEHAVIORS = 'random runner collector hunter cautious explorer wall-follower'.split(' ')
const SEEDS = [0, 1, 20_251, 2 ** 32 - 1]
// What has been added since is no part of these pins.
const FIELDS =
  `seed turns end goldLeft goldLost monstersLeft heroes name fate turn type hero x y gold
  monster damage health winner index trap item door portal from key keys spent healed attack
  defense`.split(/\s+/)

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')

function fingerprint(level) {
  const hash = createHash('sha256')
  let count = 0
  for (const seed of SEEDS) {
    const simulation = new Simulation(level, seed)
    const events = simulation.events
    while (simulation.step()) events.push(...simulation.events)
    const result = simulation.result()
    simulation.reset()
    hash.update(JSON.stringify([events, result, simulation.run()], FIELDS))
    count += events.length
  }
  return `${count} events ${hash.digest('hex').slice(0, 16)}`
}

test('every sample keeps every event, under every player', () => {
  const lines = []
  for (const sample of SAMPLES) {
    const { level } = readLevel(read(`../../resources/samples/${sample}.mazewright`))
    const [hero] = level.heroes
    lines.push(`${sample}: ${fingerprint(level)}\n`)
    for (const behavior of BEHAVIORS) {
      for (const noise of [0, 0.2]) {
        level.heroes = [hero.with({ behavior, noise })]
        lines.push(`${sample} ${behavior}:${noise}: ${fingerprint(level)}\n`)
      }
    }
  }
  expect(lines.join('')).toBe(read('fixtures/samples-118254d.txt'))
})

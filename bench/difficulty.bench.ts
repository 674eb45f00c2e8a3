// The escape rates that the generators' difficulties give, in runs that the fitting never saw.
import { GENERATOR_NAMES, type GeneratorName } from '#core/generate/algorithms'
import { DIFFICULTIES, type Difficulty } from '#core/generate/difficulty'
import { DEFAULT_DUNGEON, DEFAULT_DUNGEON_LOOPS } from '#core/generate/dungeon/dungeon'
import { generateLevel, type Recipe } from '#core/generate/generate'
import { DEFAULT_POPULATION } from '#core/generate/populate'
import { runBatch } from '#core/simulation/batch/run-batch'
import { report } from './measure'

const SIZE = { width: 31, height: 21 }
const LEVELS = 8

const recipeOf = (algorithm: GeneratorName, difficulty: Difficulty, seed: number): Recipe =>
  algorithm === 'dungeon'
    ? { algorithm, seed, loops: DEFAULT_DUNGEON_LOOPS, dungeon: { ...DEFAULT_DUNGEON, difficulty } }
    : { algorithm, seed, population: { ...DEFAULT_POPULATION, atEdge: true, difficulty } }

for (const algorithm of GENERATOR_NAMES) {
  for (const difficulty of DIFFICULTIES) {
    const rates: number[] = []
    for (let seed = 1; seed <= LEVELS; seed++) {
      const level = generateLevel(SIZE, recipeOf(algorithm, difficulty, seed))
      rates.push(100 * (await runBatch(level, { runs: 200, seed: 5000 }))!.heroes[0].escape.mean)
    }
    const mean = rates.reduce((sum, rate) => sum + rate) / LEVELS
    const range = [Math.min(...rates), Math.max(...rates)].map(Math.round).join(' to ')
    report(`escape from ${algorithm}, ${difficulty}`, `${Math.round(mean)}% (${range})`)
  }
}

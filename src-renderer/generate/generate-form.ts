import { ALGORITHMS, type AlgorithmName } from '#core/generate/algorithms'
import type { Recipe } from '#core/generate/generate'
import { DEFAULT_POPULATION } from '#core/generate/populate'
import { randomSeed } from '#core/random'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'

/** The dialog's choices, kept for the next time it opens. Shares are in percent, as shown. */
export const useGenerateForm = defineStore('generateForm', () => {
  const algorithm = ref<AlgorithmName>('backtracker')
  const seed = ref(randomSeed())
  const loops = ref(0)
  const populate = ref(true)
  const gold = ref(Math.round(100 * DEFAULT_POPULATION.gold))
  const monsters = ref(Math.round(100 * DEFAULT_POPULATION.monsters))
  const heroAndExit = ref(true)

  const recipe = computed<Recipe>(() => ({
    algorithm: algorithm.value,
    seed: seed.value,
    loops: ALGORITHMS[algorithm.value].hasLoops ? loops.value / 100 : 0,
    population: populate.value
      ? { gold: gold.value / 100, monsters: monsters.value / 100, heroAndExit: heroAndExit.value }
      : undefined,
  }))
  return { algorithm, seed, loops, populate, gold, monsters, heroAndExit, recipe }
})

import { GENERATORS, type GeneratorName } from '#core/generate/algorithms'
import type { Difficulty } from '#core/generate/difficulty'
import { DEFAULT_DUNGEON, DEFAULT_DUNGEON_LOOPS } from '#core/generate/dungeon/dungeon'
import type { Recipe } from '#core/generate/generate'
import { LENGTHS, type SetOptions } from '#core/generate/maze-set'
import { DEFAULT_POPULATION } from '#core/generate/populate'
import { randomSeed } from '#core/random'
import { defineStore } from 'pinia'
import { reactive } from 'vue'

const percent = (share: number) => Math.round(100 * share)

/** Shares are in percent, as shown. */
const newChoices = () => ({
  algorithm: 'backtracker' as GeneratorName,
  seed: randomSeed(),
  loops: 0,
  populate: true,
  gold: percent(DEFAULT_POPULATION.gold),
  monsters: percent(DEFAULT_POPULATION.monsters),
  heroAndExit: true,
  atEdge: true,
  difficulty: 'normal' as Difficulty | 'none',
  dungeon: { ...DEFAULT_DUNGEON, loops: percent(DEFAULT_DUNGEON_LOOPS) },
  /** A set is for paper, so it starts bare. */
  set: {
    populate: false,
    count: 12,
    shortest: null as number | null,
    longest: null as number | null,
  },
})

export type Choices = ReturnType<typeof newChoices>

/** The dialog's choices, kept for the next time it opens. */
export const useGenerateForm = defineStore('generateForm', () => ({ form: reactive(newChoices()) }))

export function recipeOf(form: Choices, isSet: boolean): Recipe {
  const { algorithm, seed, gold, monsters, heroAndExit, atEdge } = form
  if (algorithm === 'dungeon') {
    const { loops, ...dungeon } = form.dungeon
    return { algorithm, seed, loops: loops / 100, dungeon }
  }
  const difficulty = form.difficulty === 'none' ? undefined : form.difficulty
  return {
    algorithm,
    seed,
    loops: GENERATORS[algorithm].hasLoops ? form.loops / 100 : 0,
    population: (isSet ? form.set : form).populate
      ? { gold: gold / 100, monsters: monsters / 100, heroAndExit, atEdge, difficulty }
      : undefined,
  }
}

export function setOptionsOf({ set: { count, shortest, longest } }: Choices): SetOptions {
  if (shortest === null && longest === null) return { count }
  return { count, length: { min: shortest ?? LENGTHS.min, max: longest ?? LENGTHS.max } }
}

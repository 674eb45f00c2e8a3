import { GENERATOR_NAMES, type GeneratorName } from '../generate/algorithms'
import { DIFFICULTIES, type Difficulty } from '../generate/difficulty'
import { DEFAULT_DUNGEON, DEFAULT_DUNGEON_LOOPS, DUNGEON_LIMITS } from '../generate/dungeon/dungeon'
import { generateLevel, type Recipe } from '../generate/generate'
import { generateSet as generateLevels, SET_SIZES } from '../generate/maze-set'
import { DEFAULT_POPULATION } from '../generate/populate'
import type { Level } from '../level/level'
import { choiceProblem, LIMITS, numberProblem, refuse, wholeNumberProblem } from '../limits'
import { randomSeed } from '../random'

/** As the flags of the command `generate`. */
export interface GenerateOptions {
  /** It gives the same level within a release. By default a random one. */
  seed?: number
  /** The share of dead ends that are opened, 0 to 1. */
  loops?: number
  /** Adds gold, monsters, a hero and a far exit. A dungeon always has them. */
  populate?: boolean
  /** The share of the floor with gold, and with a monster. */
  gold?: number
  monsters?: number
  /** How often the hero gets out. Giving it populates the level; `none` fits nothing. */
  difficulty?: Difficulty | 'none'
  /** With false, the hero and the exit stay inside the border. */
  edge?: boolean
  /** Of a dungeon. */
  locks?: number
  vaults?: number
  floors?: number
}

export interface SetOptions extends GenerateOptions {
  count: number
  /** The steps of the shortest way. */
  length?: { min: number; max: number }
}

const SHARE = { min: 0, max: 1 }

/** Throws a RangeError for a bad option. */
export function recipeOf(algorithm: GeneratorName, options: GenerateOptions): Recipe {
  const { seed = randomSeed(), loops, gold, monsters, edge = true, difficulty: asked } = options
  refuse(choiceProblem('the algorithm', algorithm, GENERATOR_NAMES))
  const choices = algorithm === 'dungeon' ? DIFFICULTIES : [...DIFFICULTIES, 'none']
  if (asked !== undefined) refuse(choiceProblem('the difficulty', asked, choices))
  const difficulty = asked === 'none' ? undefined : asked
  for (const name of ['loops', 'gold', 'monsters'] as const) {
    refuse(numberProblem(`the share of ${name}`, options[name] ?? 0, SHARE))
  }
  const dungeon = { ...DEFAULT_DUNGEON, difficulty: difficulty ?? DEFAULT_DUNGEON.difficulty }
  for (const name of ['locks', 'vaults', 'floors'] as const) {
    if (options[name] === undefined) continue
    if (algorithm !== 'dungeon') refuse(`${name} are for the algorithm dungeon, not ${algorithm}`)
    refuse(wholeNumberProblem(`the number of ${name}`, options[name], DUNGEON_LIMITS[name]))
    dungeon[name] = options[name]
  }
  if (algorithm === 'dungeon') {
    return { algorithm, seed, loops: loops ?? DEFAULT_DUNGEON_LOOPS, dungeon }
  }
  const heroAndExit = options.populate ?? asked !== undefined
  if (!heroAndExit && !gold && !monsters) return { algorithm, seed, loops }
  const usual = heroAndExit ? DEFAULT_POPULATION : { gold: 0, monsters: 0 }
  const shares = { gold: gold ?? usual.gold, monsters: monsters ?? usual.monsters }
  return {
    algorithm,
    seed,
    loops,
    population: { ...shares, heroAndExit, atEdge: edge, difficulty },
  }
}

function sizeOf(width: number, height: number) {
  refuse(wholeNumberProblem('the width', width, LIMITS.side))
  refuse(wholeNumberProblem('the height', height, LIMITS.side))
  return { width, height }
}

/** Throws a RangeError for a bad option, and an InputError for a dungeon that does not fit. */
export const generate = (
  algorithm: GeneratorName,
  width: number,
  height: number,
  options: GenerateOptions = {},
): Level => generateLevel(sizeOf(width, height), recipeOf(algorithm, options))

/** Different levels, each with a hero and an exit. An InputError if that length cannot be had. */
export function generateSet(
  algorithm: GeneratorName,
  width: number,
  height: number,
  options: SetOptions,
): Level[] {
  refuse(wholeNumberProblem('the count', options.count, SET_SIZES))
  return generateLevels(sizeOf(width, height), recipeOf(algorithm, options), options)
}

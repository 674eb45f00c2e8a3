import { solve } from '../analysis/solver/solve'
import { crc32 } from '../checksums'
import { InputError } from '../input-error'
import type { Level } from '../level/level'
import { describeRange, formatCount, type Range } from '../limits'
import type { Size } from '../maze/region'
import { Random } from '../random'
import { counted } from '../wording'
import { pick } from './chance'
import { dig, generateLevel, type MazeRecipe, type Recipe } from './generate'
import { open, openStart } from './openings'
import { BARE, populate } from './populate'

export interface SetOptions {
  readonly count: number
  /** The steps of the shortest way. By default, near what is usual for the recipe. */
  readonly length?: Range
  /** Hears how many are made. */
  onProgress?(made: number): void
}

export const SET_SIZES = { min: 1, max: 1000 }
export const LENGTHS = { min: 1, max: 10_000_000 }

/** A set is held in memory as a whole. */
const MOST_CELLS_IN_SET = 2 ** 25
/** The search gives up after so many misses in a row, and sooner where a try costs more. */
const MISSES = { min: 3, ofUsualDungeons: 200, max: 3000 }
const CELLS_IN_MISSES = { mazes: 4_000_000, dungeons: 40_000 }
const SAMPLES_FOR_USUAL_LENGTH = 9
const USUAL_SPREAD = 0.1
const SOLVER_WORK = 5_000_000

/** A maze whose finish may still be open to choice. */
interface Draft {
  /** Equal for equal walls. */
  readonly stamp: number
  readonly choices: readonly { length: number; isOpposite: boolean; finish(): Level }[]
}

function draftMaze(size: Size, recipe: MazeRecipe, random: Random): Draft {
  const maze = dig(size, recipe, random)
  const stamp = crc32(maze.cells)
  const { start, finishes } = openStart(maze, random)
  const population = { ...(recipe.population ?? BARE), heroAndExit: true }
  const choices = finishes.map((opening) => ({
    ...opening,
    finish: () =>
      populate(maze, population, random, { ends: { start, finish: open(maze, opening) } }),
  }))
  return { stamp, choices }
}

/** Where the user names no length, the shortest way that is found will do, proven or not. */
function draftDungeon(size: Size, recipe: Recipe, random: Random, options: SetOptions): Draft {
  const level = generateLevel(size, { ...recipe, seed: random.bits() >>> 0 })
  const isMeasured = options.length !== undefined || options.count > 1
  const answer = isMeasured ? solve(level, { questions: ['shortest'], work: SOLVER_WORK }) : null
  if (options.length && answer?.unproven.includes('shortest')) {
    throw new InputError('the shortest way of so large a dungeon takes too long to prove')
  }
  const choice = { length: answer?.shortest?.turns ?? 0, isOpposite: true, finish: () => level }
  return { stamp: crc32(level.maze.cells), choices: [choice] }
}

function usualLength(draft: () => Draft, samples: number, rank: number): Range {
  const lengths = Array.from({ length: samples }, draft)
    .flatMap(({ choices }) => choices.filter(({ isOpposite }) => isOpposite))
    .map(({ length }) => length)
    .sort((a, b) => a - b)
  const usual = lengths[Math.floor(rank * lengths.length)]
  return { min: Math.floor(usual * (1 - USUAL_SPREAD)), max: Math.ceil(usual * (1 + USUAL_SPREAD)) }
}

function refuseImpossible({ width, height }: Size, recipe: Recipe, { count, length }: SetOptions) {
  const cells = width * height * (recipe.algorithm === 'dungeon' ? recipe.dungeon.floors : 1)
  if (Math.min(width, height) < 3) {
    throw new InputError('a maze with openings in its border needs sides of at least 3')
  }
  if (count * cells > MOST_CELLS_IN_SET) {
    const most = Math.floor(MOST_CELLS_IN_SET / cells)
    throw new InputError(`a set of this size may have ${counted(most, 'maze')}`)
  }
  if (length && length.min > length.max) {
    throw new InputError(`the length is ${describeRange(length)}; the lower number comes first`)
  }
  if (length && length.min >= cells && recipe.algorithm !== 'dungeon') {
    const has = `a maze of ${width} × ${height} has only ${counted(cells, 'cell')}`
    throw new InputError(`no way has a length of ${formatCount(length.min)} steps: ${has}`)
  }
}

/**
 * Different named levels, each with a hero and an exit in openings of its border.
 * @throws InputError if the length, or so many different mazes, cannot be had.
 */
export function generateSet(size: Size, recipe: Recipe, options: SetOptions): Level[] {
  refuseImpossible(size, recipe, options)
  const random = new Random(recipe.seed)
  const isDungeon = recipe.algorithm === 'dungeon'
  const draft = () =>
    isDungeon ? draftDungeon(size, recipe, random, options) : draftMaze(size, recipe, random)
  const affordable = CELLS_IN_MISSES[isDungeon ? 'dungeons' : 'mazes'] / (size.width * size.height)
  const fewest = isDungeon && !options.length ? MISSES.ofUsualDungeons : MISSES.min
  const patience = Math.max(fewest, Math.min(MISSES.max, Math.floor(affordable)))
  const samples = Math.min(
    isDungeon && options.count === 1 ? 1 : patience,
    SAMPLES_FOR_USUAL_LENGTH,
  )
  // A maze has many finishes to choose from, and so can afford to be on the long side.
  const wanted = options.length ?? usualLength(draft, samples, isDungeon ? 0.5 : 0.7)

  const levels: Level[] = []
  const stamps = new Set<number>()
  const seen = { min: Infinity, max: 0 }
  for (let misses = 0, repeats = 0; levels.length < options.count;) {
    if (misses++ === patience) {
      const found = `${size.width} × ${size.height} gave ${levels.length || 'none'} of ${counted(options.count, 'maze')} with a length of ${describeRange(wanted)} steps`
      const cause =
        repeats > 0
          ? 'the rest were the same again. Ask for fewer, or for a larger size'
          : `in ${formatCount(patience)} more tries the lengths were ${describeRange(seen)}. Change the length, the size or the algorithm`
      throw new InputError(`${found}; ${cause}`)
    }
    const { stamp, choices } = draft()
    for (const { length } of choices) {
      Object.assign(seen, { min: Math.min(seen.min, length), max: Math.max(seen.max, length) })
    }
    const fitting = choices.filter(({ length }) => length >= wanted.min && length <= wanted.max)
    const opposite = fitting.filter(({ isOpposite }) => isOpposite)
    // A finish across the page looks best, and is worth a few tries.
    const usable = opposite.length > 0 || misses < Math.min(20, patience / 3) ? opposite : fitting
    if (usable.length === 0) continue
    if (stamps.has(stamp)) {
      repeats++
      continue
    }
    stamps.add(stamp)
    const level = pick(random, usable).finish()
    level.name = `${isDungeon ? 'Dungeon' : 'Maze'} ${levels.push(level)}`
    options.onProgress?.(levels.length)
    misses = repeats = 0
  }
  return levels
}

/** "maze-07": the files of a set sort in its order. */
export const setFileStem = ({ name }: Level, count: number): string =>
  name.toLowerCase().replace(/ (\d+)$/, (_, n: string) => `-${n.padStart(`${count}`.length, '0')}`)

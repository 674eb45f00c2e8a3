import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { proxy } from 'comlink'
import { Argument, InvalidArgumentError, type Command } from 'commander'
import { fileStem } from '#core/formats/file-name'
import {
  formatForFileName,
  WRITABLE_FORMATS,
  writeGame,
  writeLevel,
  type FormatId,
} from '#core/formats/index'
import { fitName } from '#core/formats/source'
import { gameOf } from '#core/game/game'
import { GENERATOR_NAMES, type GeneratorName } from '#core/generate/algorithms'
import { LENGTHS, SET_SIZES, setFileStem } from '#core/generate/maze-set'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { levelFromData } from '#core/level/level-data'
import { recipeOf, type GenerateOptions } from '#core/library/generate'
import { LIMITS, type Range } from '#core/limits'
import { randomSeed } from '#core/random'
import type { SheetOptions } from '#core/worksheet/sheet'
import { explainDiskError } from '#node/disk-error'
import { readRegularFile } from '#node/read-file'
import { wholeNumber } from '../arguments'
import { secondsOption, withThreads } from '../batch-threads'
import { makeLevels, type maker } from '../make-levels'
import { OUT_HELP, outputFormat, saveLevel, toOption, writeOutput } from '../output'
import { addRecipeOptions, warnOfIdleOptions } from '../recipe-options'
import { asInput } from '../refusals'
import { printNote, showStatus } from '../terminal'
import { addSheetOptions, isPdf, refuseSheetOptions, saveWorksheet } from '../worksheet'

interface Options extends GenerateOptions, Partial<SheetOptions> {
  count?: number
  length?: Range
  to?: FormatId
  replace?: boolean
  seconds?: number
}

function lengthRange(text: string): Range {
  const [, low, high = low] = /^(\d+)(?:(?:\.\.|-)(\d+))?$/.exec(text) ?? []
  if (!low) throw new InvalidArgumentError('It must be two whole numbers, such as 60..80.')
  const [min, max] = [low, high].map(wholeNumber({ ...LENGTHS, min: 0 }))
  return { min, max }
}

async function saveInFolder(levels: Level[], folder: string, options: Options): Promise<void> {
  const { to: format = 'level', replace } = options
  await mkdir(folder, { recursive: true }).catch((error) => {
    if (existsSync(folder)) throw new InputError(`${folder} is a file; --count needs a folder`)
    throw explainDiskError(error, 'write', folder)
  })
  const [extension] = WRITABLE_FORMATS.find(({ id }) => id === format)!.extensions
  const pathOf = (level: Level) => join(folder, `${setFileStem(level, levels.length)}.${extension}`)
  // The user did not name these files, and may have worked on them since an earlier set.
  for (const level of replace ? [] : levels) {
    const fileName = pathOf(level)
    const found = existsSync(fileName) && Buffer.from(await readRegularFile(fileName))
    if (found && !found.equals(writeLevel(level, format, { fileName }).bytes)) {
      throw new InputError(
        `${fileName} holds another level, so nothing was written; name another folder, or add --replace`,
      )
    }
  }
  for (const level of levels) await saveLevel(level, pathOf(level), format)
}

/** Settles how OUT is written, before any long work. */
function writerOf(out: string, options: Options, command: Command) {
  if (isPdf(out) && !options.to) return (levels: Level[]) => saveWorksheet(levels, out, options)
  refuseSheetOptions(command)
  if (options.count === undefined) {
    const format = outputFormat(out, options.to)
    return ([level]: Level[]) => saveLevel(level, out, format)
  }
  if (!options.to && formatForFileName(out)?.id === 'game') {
    const title = fitName(fileStem(out))
    return (levels: Level[]) => writeOutput(out, writeGame(gameOf(levels, { title })))
  }
  if (out === '-' || (formatForFileName(out) && !existsSync(out))) {
    throw new InputError(
      `--count writes a folder or a .pdf, which ${out} is not; --to sets the format`,
    )
  }
  return (levels: Level[]) => saveInFolder(levels, out, options)
}

async function generate(
  algorithm: GeneratorName,
  width: number,
  height: number,
  out: string,
  options: Options,
  command: Command,
): Promise<void> {
  const write = writerOf(out, options, command)
  const { seed = randomSeed(), count, length, seconds } = options
  const size = { width, height }
  const recipe = await asInput('generate', () => recipeOf(algorithm, { ...options, seed }))
  warnOfIdleOptions(algorithm, size, options)
  const isSet = count !== undefined || length !== undefined || isPdf(out)
  const set = isSet ? { count: count ?? 1, length } : null
  const onProgress = (made: number) => showStatus(`${made} of ${count ?? 1} made`)
  onProgress(0)
  const onThread = async ([thread]: (typeof maker)[]) =>
    (await thread.make(size, recipe, set, proxy(onProgress))).map(levelFromData)
  await write(
    seconds === undefined
      ? makeLevels(size, recipe, set, onProgress)
      : await withThreads('maker', 1, onThread, seconds),
  )
  if (options.seed === undefined) printNote(`seed ${seed}`)
}

export function register(program: Command): void {
  const side = wholeNumber(LIMITS.side)
  const command = program
    .command('generate')
    .description('make a maze, rooms, caves or a dungeon, or a set of them')
    .addArgument(new Argument('<algorithm>', 'what to make').choices(GENERATOR_NAMES))
    .argument('<width>', 'in cells', side)
    .argument('<height>', 'in cells', side)
    .argument('<out>', `${OUT_HELP}; with --count, a folder, a .pdf or a .mazegame`)
    .option('--seed <seed>', 'without it, one is picked and printed', wholeNumber(LIMITS.seed))
    .option('--count <n>', 'so many different ones, of like length', wholeNumber(SET_SIZES))
    .option('--length <low..high>', 'the steps of the shortest way', lengthRange)
    .option('--replace', 'with --count: replace other levels of the same names in the folder')
    .addOption(secondsOption())
    .addOption(toOption())
    .action(generate)
  addSheetOptions(addRecipeOptions(command))
}

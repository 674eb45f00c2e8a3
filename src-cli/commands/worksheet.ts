import type { Command } from 'commander'
import { isGameFile } from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import type { SheetOptions } from '#core/worksheet/sheet'
import {
  addLevelOptions,
  ALL_LEVELS,
  loadReading,
  openInput,
  wholeLevelsIn,
  type LevelOptions,
} from '../input'
import { levelPaths } from '../level-paths'
import { addSheetOptions, isPdf, saveWorksheet } from '../worksheet'

export function register(program: Command): void {
  addSheetOptions(addLevelOptions(program.command('worksheet')))
    .description('write levels as a PDF to print, with the answers at the back')
    .usage('[options] <level...> <out.pdf>')
    .argument('<files...>', 'the levels, or folders of them, and last the PDF to write')
    .action(worksheet)
}

async function worksheet(files: string[], options: LevelOptions & Partial<SheetOptions>) {
  const [paths, out] = [files.slice(0, -1), files.at(-1)!]
  // A forgotten OUT must not cost the last level.
  if (!isPdf(out)) {
    throw new InputError(`${out} does not end in .pdf; name the levels, and then the PDF to write`)
  }
  if (paths.length === 0) throw new InputError(`name at least one level before ${out}`)
  const levels: Level[] = []
  for (const path of await levelPaths(paths)) {
    const input = await openInput(path, options)
    const isWhole = options.level === ALL_LEVELS || isGameFile(input.content)
    levels.push(...(isWhole ? await wholeLevelsIn(input) : [(await loadReading(input)).level]))
  }
  await saveWorksheet(levels, out, options)
}

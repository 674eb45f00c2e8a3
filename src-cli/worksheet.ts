import { InvalidArgumentError, Option, type Command } from 'commander'
import { fileExtension } from '#core/formats/file-name'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { nameProblem } from '#core/limits'
import { layOutWorksheet } from '#core/worksheet/lay-out'
import { DEFAULT_SHEET, PAPER_NAMES, PER_PAGE, type SheetOptions } from '#core/worksheet/sheet'
import { readInput } from './input'
import { writeOutput } from './output'
import { printWarning } from './terminal'

export const isPdf = (path: string): boolean => fileExtension(path) === 'pdf'

const oneOf = (choices: readonly (string | number)[]) => (text: string) => {
  const choice = choices.find((choice) => String(choice) === text.toLowerCase())
  if (choice === undefined)
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`)
  return choice
}

const sheetOptions = (): Option[] => [
  new Option('--paper <paper>', 'a4, the default, or letter').argParser(oneOf(PAPER_NAMES)),
  new Option('--per-page <n>', '1, the default, 2, 4 or 6').argParser(oneOf(PER_PAGE)),
  new Option('--title <title>', 'at the top of every page'),
  new Option('--font <file>', 'a .ttf or .otf, for scripts besides Latin, Greek and Cyrillic'),
  new Option('--no-thin-walls', 'fill the wall cells with black'),
  new Option('--no-numbers', 'do not number the mazes and the pages'),
  new Option('--no-name-line', 'leave out the line for a name'),
  new Option('--no-answers', 'leave out the answers at the back'),
]

export function addSheetOptions(command: Command): Command {
  for (const option of sheetOptions()) command.addOption(option.helpGroup('For a PDF:'))
  return command
}

export function refuseSheetOptions(command: Command): void {
  const given = sheetOptions().find(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  )
  if (given) throw new InputError(`${given.long} is for a worksheet; name a .pdf file to write`)
}

export async function saveWorksheet(
  levels: readonly Level[],
  path: string,
  { font: fontPath, ...options }: Partial<SheetOptions> & { font?: string },
): Promise<void> {
  const problem = nameProblem('the title', options.title ?? '')
  if (problem) throw new InputError(problem)
  const { writePdf } = await import('#core/worksheet/pdf')
  const { readTypeface } = await import('#core/worksheet/typeset')
  const font = fontPath ? readTypeface(await readInput(fontPath), fontPath) : undefined
  const { bytes, warnings } = await writePdf(
    layOutWorksheet(levels, { ...DEFAULT_SHEET, ...options }),
    { font },
  )
  await writeOutput(path, bytes)
  warnings.forEach(printWarning)
}

import type { Command } from 'commander'
import {
  CELL_SIZES,
  findSolution,
  formatForFileName,
  writeGame,
  TILE_SIZES,
  type FormatId,
} from '#core/formats/index'
import { InputError } from '#core/input-error'
import { wholeNumber } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import { gatherGame } from '../game-files'
import { addLevelOptions, LEVEL_HELP, loadLevel, type LevelOptions } from '../input'
import { OUT_HELP, outputFormat, saveLevel, toOption, writeOutput } from '../output'
import { printNote } from '../terminal'
import { isPdf, saveWorksheet } from '../worksheet'

interface Options extends LevelOptions {
  to?: FormatId
  solution?: boolean
  cellSize?: number
  tileSize?: number
}

export function register(program: Command): void {
  addLevelOptions(program.command('convert'))
    .description('write a level in another format, or levels as a game')
    .usage('[options] <level...> <out>')
    .argument('<level>', `${LEVEL_HELP}; for a .mazegame, any number, or a folder`)
    .argument('<out...>', OUT_HELP)
    .addOption(toOption())
    .option('--solution', 'PNG and SVG: draw a shortest way from the first hero to an exit')
    .option('--cell-size <pixels>', 'PNG and SVG: the side of a cell', wholeNumber(CELL_SIZES))
    .option('--tile-size <pixels>', 'Tiled: the side of a tile', wholeNumber(TILE_SIZES))
    .action((first: string, rest: string[], options: Options) =>
      convert([first, ...rest.slice(0, -1)], rest.at(-1)!, options),
    )
}

async function convert(paths: string[], out: string, options: Options): Promise<void> {
  const [path] = paths
  const isGame = (options.to ?? formatForFileName(out)?.id) === 'game'
  if (paths.length > 1 && !isGame) {
    throw new InputError(`several levels make a game, so ${out} must be a .mazegame`)
  }
  if (isPdf(out) && !options.to) {
    const sheet = { answers: options.solution === true, nameLine: false }
    return saveWorksheet([await loadLevel(path, options)], out, sheet)
  }
  const format = outputFormat(out, options.to)
  const { cellSize, tileSize } = options
  if ((options.solution || cellSize) && format !== 'png' && format !== 'svg') {
    throw new InputError(
      '--solution and --cell-size are for PNG and SVG; to read a picture, use --cell-pixels',
    )
  }
  if (tileSize && format !== 'tmx' && format !== 'tmj') {
    throw new InputError('--tile-size is for Tiled maps')
  }
  if (isGame) return writeOutput(out, writeGame(await gatherGame(paths, options, out)))
  const level = await loadLevel(path, options)
  const solution = options.solution ? findSolution(level) : undefined
  if (solution !== null)
    return saveLevel(level, out, format, { readFrom: path, solution, cellSize, tileSize })
  printNote(
    'No way leads from a hero to an exit, or between gaps in the wall; nothing was written.',
  )
  process.exitCode = EXIT_STATUS.answerIsNo
}

import { Option, type Command } from 'commander'
import {
  CELL_SIZES,
  findSolution,
  formatForFileName,
  writeGame,
  TILE_SIZES,
  type FormatId,
} from '#core/formats/index'
import { inFile } from '#core/formats/guards'
import { artAsPng, readMapArt } from '#core/formats/map-art/read-art'
import { InputError } from '#core/input-error'
import { wholeNumber } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import { gatherGame } from '../game-files'
import {
  addLevelOptions,
  LEVEL_HELP,
  loadLevel,
  openInput,
  printWarnings,
  type LevelOptions,
} from '../input'
import { OUT_HELP, outputFormat, saveLevel, toOption, writeOutput } from '../output'
import { printNote } from '../terminal'
import { isPdf, saveWorksheet } from '../worksheet'

interface Options extends LevelOptions {
  to?: FormatId
  art?: 'only'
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
    .addOption(
      new Option('--art <how>', "PNG: draw a Tiled or LDtk map's own tile layers")
        .choices(['only'])
        .conflicts(['solution', 'cellSize', 'tileSize']),
    )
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
  if (options.art) return drawArt(path, out, options)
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

async function drawArt(path: string, out: string, flags: Options): Promise<void> {
  if (isPdf(out) || outputFormat(out, flags.to) !== 'png') throw new InputError('--art is for PNG')
  const { content, options, fetchLinkedFile } = await openInput(path, flags)
  const art = await readMapArt(content, { ...options, onlyTiles: true }, fetchLinkedFile)
  await writeOutput(
    out,
    inFile(options.fileName, () => artAsPng(art)),
  )
  printWarnings(
    path,
    art.problems.map((message) => ({ message })),
  )
}

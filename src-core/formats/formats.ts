import { mazeFormat } from './classic/maze'
import { terrainFormat } from './classic/terrain'
import { walkFormat } from './classic/walk'
import { fileExtension } from './file-name'
import type { Format } from './format'
import { gameFile } from './game-file/game-file'
import { pngFormat } from './image/png'
import { svgFormat } from './image/svg'
import { ldtkFormat } from './ldtk/ldtk'
import { levelFile } from './level-file/level-file'
import { movingAiFormat } from './moving-ai'
import { slcFormat } from './sokoban/slc'
import { xsbFormat } from './sokoban/xsb'
import { asciiFormat, puzzleScriptFormat } from './text-maze/ascii'
import { csvFormat } from './text-maze/csv'
import { tmjFormat } from './tiled/tmj'
import { tmxFormat } from './tiled/tmx'

/** Every format. A file is read by the first that recognizes it. */
export const FORMATS: readonly Format[] = [
  gameFile,
  levelFile,
  pngFormat,
  slcFormat,
  tmxFormat,
  tmjFormat,
  ldtkFormat,
  puzzleScriptFormat,
  xsbFormat,
  mazeFormat,
  terrainFormat,
  walkFormat,
  movingAiFormat,
  csvFormat,
  asciiFormat,
  svgFormat,
]

export const READABLE_FORMATS = FORMATS.filter(({ reader }) => reader)
export const WRITABLE_FORMATS = FORMATS.filter(({ write }) => write)

/** The format that a file of this name is written in, if its extension tells. */
export function formatForFileName(fileName: string): Format | undefined {
  const extension = fileExtension(fileName)
  return WRITABLE_FORMATS.find(({ extensions }) => extensions.includes(extension))
}

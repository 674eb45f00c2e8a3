import { ByteWriter } from '../byte-writer'
import { warnOfDropped } from '../dropped'
import type { Format } from '../format'
import { isPuzzleScript } from './puzzlescript'
import { readTextMaze } from './read-text-maze'

// By value: the first two are a maze's own closed and open.
const SYMBOLS = '#.SE'

export const puzzleScriptFormat: Format = {
  id: 'puzzlescript',
  label: 'PuzzleScript game',
  extensions: ['txt'],
  reader: { recognizes: isPuzzleScript, read: readTextMaze },
}

export const asciiFormat: Format = {
  id: 'ascii',
  label: 'Text maze (# and .)',
  extensions: ['ascii', 'txt'],
  reader: {
    // Any other text is tried as a maze, whose reader says why it is not one.
    recognizes: () => true,
    read: readTextMaze,
  },
  write(level, target) {
    const { maze, heroes, exits } = level
    const cells = maze.cells.slice()
    for (const { x, y } of exits) cells[maze.indexOf(x, y)] = SYMBOLS.indexOf('E')
    for (const { x, y } of heroes) cells[maze.indexOf(x, y)] = SYMBOLS.indexOf('S')
    warnOfDropped(level, target, 'A text maze', {
      holds: ['walls', 'heroes', 'exits'],
      but: ['heroDetails', 'behaviors', 'heroExtras', 'sharedCells'],
    })
    return new ByteWriter().symbolRows(cells, maze.width, SYMBOLS).finish()
  },
}

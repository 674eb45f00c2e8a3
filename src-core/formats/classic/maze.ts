import { InputError } from '../../input-error'
import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import { LIMITS } from '../../limits'
import { Maze } from '../../maze/maze'
import { ByteWriter } from '../byte-writer'
import { ALL_BUT_WALLS, warnOfDropped } from '../dropped'
import type { Format } from '../format'
import { lineError, reject, sizeProblem, TOO_MANY_ROWS } from '../guards'
import type { Source } from '../source'
import { filledLines, take, type Line } from '../text/lines'
import { isProse, warnOfSkipped } from '../text/prose'
import { copyDigitRow } from './digit-row'

/** Enough to find a maze that is too tall, with its title. */
const MOST_LINES = 2 * LIMITS.side.max

export const mazeFormat: Format = {
  id: 'maze',
  label: 'Maze (rows of 1 and 0)',
  extensions: ['txt'],
  reader: {
    recognizes({ text }) {
      const { rows } = findRows(text)
      const even = rows.every((row) => row.text.length === rows[0].text.length)
      return rows.length > 0 && even && rows.every(isDigitRow)
    },
    read: readMaze,
  },
  write(level, target) {
    warnOfDropped(level, target, 'The Maze format', ALL_BUT_WALLS)
    const { width, height, cells } = level.maze
    const out = new ByteWriter()
    for (let y = 0; y < height; y++)
      out.symbols(cells.subarray(y * width, (y + 1) * width), '01').line()
    return out.finish()
  },
}

const isDigitRow = ({ text }: Line): boolean => /^[01]+$/.test(text)

function findRows(text: string): { rows: Line[]; skipped: Line[] } {
  const lines = take(filledLines(text), MOST_LINES)
  let [start, end] = [0, lines.length]
  while (start < end && isProse(lines[start].text)) start++
  while (start < end && isProse(lines[end - 1].text)) end--
  return { rows: lines.slice(start, end), skipped: [...lines.slice(0, start), ...lines.slice(end)] }
}

export function readMaze(source: Source): Level {
  const { rows, skipped } = findRows(source.text)
  if (rows.length === 0) throw new InputError('the file has no rows of 1 and 0')
  const width = rows[0].text.length
  reject(sizeProblem(width, 1), rows[0].number)
  if (rows.length > LIMITS.side.max) throw lineError(rows[LIMITS.side.max].number, TOO_MANY_ROWS)
  const maze = new Maze(width, rows.length)
  rows.forEach(({ number, text }, y) => {
    const problem = copyDigitRow(text, maze, y)
    if (problem) throw lineError(number, `the row ${problem}`)
  })
  warnOfSkipped(source, skipped)
  return new Level(new Terrain(maze), { name: source.levelName })
}

import { LIMITS } from '../../limits'
import { Maze } from '../../maze/maze'
import { counted } from '../../wording'
import { copyDigitRow } from '../classic/digit-row'
import type { JsonValue } from '../json/json-value'
import { anyText } from '../json/scalars'
import type { Source } from '../source'
import { take } from '../text/lines'
import { scanWholeNumbers } from '../text/whole-numbers'
import { goldAmount } from './schema'

export function readCells(list: JsonValue, width: number, height: number): Maze {
  const rows = take(list.items(), height + 1)
  if (rows.length !== height) {
    const found = rows.length > height ? 'too many rows' : counted(rows.length, 'row')
    throw list.error(`cells has ${found}; the height is ${height}`)
  }
  const maze = new Maze(width, height)
  rows.forEach((row, y) => {
    const problem = copyDigitRow(row.as(anyText), maze, y)
    if (problem) throw row.error(`${row.path} ${problem}`)
  })
  return maze
}

export function readGold(
  source: Pick<Source, 'reportProgress'>,
  file: JsonValue,
  { width, height }: Maze,
): Uint32Array {
  const gold = new Uint32Array(width * height)
  let y = 0
  for (const row of file.itemsOf('gold')) {
    if (y === height) throw row.error(`gold has too many rows; the height is ${height}`)
    const amounts = gold.subarray(y * width, ++y * width)
    if (!copyPlainAmounts(row, amounts)) copyCheckedAmounts(row, amounts)
    source.reportProgress(y, height)
  }
  return gold
}

/** The quick way, for a row of digits that is within the limits. */
function copyPlainAmounts({ isList, source }: JsonValue, amounts: Uint32Array): boolean {
  return isList && scanWholeNumbers(source.slice(1, -1), amounts, LIMITS.gold.max) !== null
}

function copyCheckedAmounts(row: JsonValue, amounts: Uint32Array): void {
  let x = 0
  for (const amount of row.items()) {
    if (x === amounts.length) {
      throw row.error(`${row.path} has too many numbers; the width is ${amounts.length}`)
    }
    amounts[x++] = amount.as(goldAmount)
  }
}

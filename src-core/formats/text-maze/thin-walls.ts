// Drawings whose walls are lines between cells are redrawn with a character for each cell, wall
// and corner, so that n cells become 2n + 1.

import { gcd } from '../gcd'

export const THIN_WALLS = ['+', '-', '|']

/** The rows redrawn, or null if they are no such drawing. */
export const redrawThinWalls = (rows: readonly string[]): string[] | null =>
  redrawPosts(rows) ?? redrawUnderscores(rows)

const markIn = (text: string): string | undefined => /[^\s|\-=_.:]/u.exec(text)?.[0]

/** Blank, or a dotted line. A single dot, in micromouse files, is a wall not yet seen. */
const isPassage = (side: string): boolean => /^(?:[ :]*|\.{2,})$/.test(side)

/** `+---+` or `o---o`, with cells of any width and height. */
function redrawPosts(rows: readonly string[]): string[] | null {
  const top = /([+o.*])([-=]+)\1/.exec(rows[0])
  if (!top || rows.length < 3) return null
  const [firstWall, post] = top
  // The first wall may be several cells long, with no posts between them.
  let pitch = gcd(firstWall.length - 1, top.index)
  for (const row of rows) for (const { index } of row.matchAll(/[|+]/g)) pitch = gcd(pitch, index)
  const inside = pitch - 1
  const columns = (rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0) - 1) / pitch
  if (inside === 0 || !Number.isInteger(columns)) return null

  const redraw = (atPost: (at: number) => string, between: (from: number) => string) => {
    let row = atPost(0)
    for (let at = 0; at < columns * pitch; at += pitch) row += between(at + 1) + atPost(at + pitch)
    return row
  }
  const wallRow = (row: string) =>
    redraw(
      (at) => ((row[at] ?? ' ') === ' ' ? ' ' : '+'),
      (from) => {
        const side = row.slice(from, from + inside)
        return markIn(side) ?? (isPassage(side) ? ' ' : '-')
      },
    )
  const cellRow = (lines: string[]) =>
    redraw(
      (at) => {
        const side = lines.map((line) => line[at] ?? '').join('')
        return markIn(side) ?? (isPassage(side) ? ' ' : '|')
      },
      (from) => markIn(lines.map((line) => line.slice(from, from + inside)).join('')) ?? ' ',
    )

  const redrawn = [wallRow(rows[0])]
  let cellLines: string[] = []
  for (const row of rows.slice(1)) {
    const hasPosts = row[0] === post && (post !== '.' || cellLines.length > 0)
    if (!hasPosts && !row.includes('-'.repeat(inside)) && !row.includes('+')) cellLines.push(row)
    else if (cellLines.length === 0) return null
    else {
      redrawn.push(cellRow(cellLines), wallRow(row))
      cellLines = []
    }
  }
  return cellLines.length === 0 ? redrawn : null
}

/** `|_ _|`, where a line holds both a row of cells and the walls below them. */
function redrawUnderscores([top, ...rows]: readonly string[]): string[] | null {
  const isRow = (row: string) => /^[|_ ]+$/.test(row) && !/^(?:..)*.\|/.test(row)
  if (!/^[_ .]+$/.test(top) || !rows.every(isRow) || !rows.some((row) => row.includes('|')))
    return null
  const width = rows.reduce((most, row) => Math.max(most, row.trimEnd().length), 0) | 1
  const redraw = (row: string, symbolAt: (found: string, isPost: boolean) => string) =>
    Array.from({ length: width }, (_, at) => symbolAt(row[at], at % 2 === 0)).join('')
  const wallRow = (row: string) =>
    redraw(row, (found, isPost) => (isPost ? '+' : found === '_' ? '-' : ' '))
  const cellRow = (row: string) => redraw(row, (found) => (found === '|' ? '|' : ' '))
  return [wallRow(top), ...rows.flatMap((row) => [cellRow(row), wallRow(row)])]
}

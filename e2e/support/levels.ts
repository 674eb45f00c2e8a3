import { writeFileSync } from 'node:fs'

/** Writes a level file of `cells`, with any other keys of the format, and gives its path. */
export function writeLevelFile(path: string, cells: string[], rest = {}) {
  const size = { width: cells[0].length, height: cells.length }
  writeFileSync(
    path,
    JSON.stringify({ format: 'mazewright-level', version: 1, ...size, cells, ...rest }),
  )
  return path
}

export const openRows = (width: number, height: number) => Array(height).fill('1'.repeat(width))

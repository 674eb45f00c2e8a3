// Level files on disk, for the app to open and as it saves them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { readLevel } from '#core/formats/index'

export const openRows = (width: number, height: number) => Array(height).fill('1'.repeat(width))

export const OPEN_ROWS = openRows(3, 3)
/** `OPEN_ROWS` after `toggleMiddleCell`. */
export const RING_ROWS = ['111', '101', '111']

/** Writes a level file of `cells`, with any other keys of the format, and gives its path. */
export function writeLevelFile(path: string, cells = OPEN_ROWS, rest = {}): string {
  const size = { width: cells[0].length, height: cells.length }
  writeFileSync(
    path,
    JSON.stringify({ format: 'mazewright-level', version: 1, ...size, cells, ...rest }),
  )
  return path
}

export const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : null)

export const readJson = (path: string) => JSON.parse(textOf(path) ?? '{}')

/** The rows of a saved level, or null while there is no file. */
export const savedRows = (path: string) => readJson(path).cells ?? null

export const levelAt = (path: string) => readLevel(readFileSync(path)).level

/** Two pushes put a block on the plate that opens the gate, and ice leads out. No win needs the sword. */
export const writePuzzle = (path: string): string =>
  writeLevelFile(path, ['111110000', '111110000', '111111111', '111110000'], {
    version: 3,
    rules: { maxTurns: 12 },
    heroes: [{ x: 0, y: 1, name: 'Ada', health: 10, behavior: 'runner' }],
    items: [{ x: 0, y: 0, name: 'Sword', attack: 1, needed: true }],
    blocks: [{ x: 1, y: 1 }],
    plates: [{ x: 3, y: 1, heavy: true, sends: 'a' }],
    ice: [3, 4].map((x) => ({ x, y: 2 })),
    gates: [{ x: 5, y: 2, when: '!a' }],
    exits: [{ x: 7, y: 2 }],
  })

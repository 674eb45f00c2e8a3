import { Level } from '../../level/level'
import { DEFAULT_RULES } from '../../level/rules'
import { Terrain } from '../../level/terrain'
import { makeThing } from '../../level/things'
import { countProblem, LIMITS } from '../../limits'
import { OPEN, type Maze } from '../../maze/maze'
import { counted } from '../../wording'
import { chooseLevelOrFirst } from '../choose'
import { lineError, reject, tooMany } from '../guards'
import { fitName, type Source } from '../source'
import type { Line } from '../text/lines'
import { findFloor } from './find-floor'
import { expandRows } from './rows'

/** A level as its file has it. Its rows are looked into only when it is read. */
export interface Entry {
  readonly title: string
  readonly author: string
  /** Where it begins. */
  readonly line: number
  readonly lines: readonly Line[]
}

export interface Collection {
  readonly entries: readonly Entry[]
  readonly labels: readonly string[]
}

/** The custom property that keeps a level's credit. */
export const AUTHOR = 'author'

/** Sokoban has no turn limit, so this leaves room to cross the whole floor thrice for each block. */
export function turnsFor({ cells }: Maze, blocks: number): number {
  const floor = cells.reduce((count, cell) => count + Number(cell === OPEN), 0)
  const { maxTurns } = DEFAULT_RULES
  return Math.min(
    LIMITS.turns.max,
    maxTurns * Math.max(1, Math.ceil((3 * floor * blocks) / maxTurns)),
  )
}

export function collectionOf(entries: readonly Entry[]): Collection {
  reject(countProblem('levels', entries.length))
  const labels = entries.map(({ title }, index) => fitName(title) || `Level ${index + 1}`)
  return { entries, labels }
}

/** The level that the `level` option means. */
export function readCollection(source: Source, { entries, labels }: Collection): Level {
  if (entries.length === 0) reject('the file holds no Sokoban level')
  if (entries.length === 1 && source.options.level === undefined) {
    return readEntry(source, entries[0], source.levelName)
  }
  const index = chooseLevelOrFirst(source, labels)
  return readEntry(source, entries[index], entries.length > 1 ? labels[index] : source.levelName)
}

function readEntry(source: Source, { title, author, line, lines }: Entry, untitled: string): Level {
  const rows = expandRows(lines)
  const [hero, second] = placesOf(rows, /[@+]/g, 'players')
  if (!hero) throw lineError(line, 'the level has no player, which is @ or +')
  if (second) throw lineError(rows[second.y].number, 'the level has a second player')
  const blocks = placesOf(rows, /[$*]/g, 'blocks')
  const plates = placesOf(rows, /[.*+]/g, 'plates')
  const { maze, gap } = findFloor(rows, hero)
  if (gap) {
    const where = `line ${rows[gap.y].number}`
    source.warn(`${where}: the walls have a gap, so the floor runs to the edge of the level`)
  }
  if (blocks.length !== plates.length) {
    const counts = `${counted(blocks.length, 'block')} and ${counted(plates.length, 'plate')}`
    source.warn(`line ${line}: the level has ${counts}`)
  }
  return new Level(new Terrain(maze), {
    rules: { ...DEFAULT_RULES, maxTurns: turnsFor(maze, blocks.length) },
    name: fitName(title) || untitled,
    heroes: [makeThing('heroes', hero)],
    blocks: blocks.map((place) => makeThing('blocks', place)),
    plates: plates.map((place) => makeThing('plates', { ...place, heavy: true })),
    ...(author && { properties: new Map([[AUTHOR, JSON.stringify(fitName(author))]]) }),
  })
}

function placesOf(rows: readonly Line[], symbols: RegExp, plural: string) {
  const places: { x: number; y: number }[] = []
  rows.forEach(({ number, text }, y) => {
    for (const { index } of text.matchAll(symbols)) places.push({ x: index, y })
    if (places.length > LIMITS.things) throw lineError(number, tooMany(plural))
  })
  return places
}

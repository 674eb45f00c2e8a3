import { byKind, KINDS } from '../../mechanics/kinds'
import { Level, type LevelOptions } from '../../level/level'
import { Terrain } from '../../level/terrain'
import { makeThing, type AnyThing } from '../../level/things'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import type { Maze } from '../../maze/maze'
import { counted, quote } from '../../wording'
import { tooMany } from '../guards'
import type { Source } from '../source'
import type { SymbolGrid } from '../text-maze/symbol-grid'
import { symbolsFor, type Legend, type Sense } from './legend'
import { isThing, THINGS } from './meanings'

/** The level that a grid's symbols stand for. */
export function levelFromSymbols(
  source: Source,
  grid: SymbolGrid,
  legend: Legend,
  settings?: LevelOptions,
): Level {
  const terrain = new Terrain(grid.toMaze(symbolsFor(legend, 'wall')))
  const level = new Level(terrain, { name: source.levelName, ...settings })
  const things = byKind((): AnyThing[] => [])
  const nameOf = numberer()
  for (const [symbol, sense] of legend) {
    const { meaning, values } = sense
    if (meaning === 'gold') {
      for (const cell of grid.indexesOf(symbol)) terrain.gold[cell] = Number(values?.amount ?? 1)
    }
    if (!isThing(meaning)) continue
    const { kind } = THINGS[meaning]
    if (things[kind].length + grid.count(symbol) > LIMITS.things) {
      throw source.needs('legend', `with ${quote(symbol)}, ${tooMany(KINDS[kind].many)}`)
    }
    const cells = Array.from(grid.indexesOf(symbol), (cell) => terrain.maze.positionOf(cell))
    if (meaning === 'portal' && cells.length !== 2) {
      const found = `${quote(symbol)} stands ${counted(cells.length, 'time')}`
      throw source.needs('legend', `a portal's symbol must stand twice, but ${found}`)
    }
    const own: { name?: string } = {
      ...THINGS[meaning].values,
      ...kinValues(symbol, legend),
      ...values,
    }
    cells.forEach((cell, at) => {
      const name = own.name && (kind === 'heroes' || kind === 'monsters') && nameOf(own.name)
      const to = meaning === 'portal' && landing(terrain.maze, cells[1 - at], sense)
      things[kind].push(
        makeThing(kind, { ...own, ...cell, ...(name && { name }), ...(to && { to }) }),
      )
      if (sense.isOnPlate) things.plates.push(makeThing('plates', { ...cell, heavy: true }))
      if (sense.isLocked) things.doors.push(makeThing('doors', { ...THINGS.door.values, ...cell }))
    })
  }
  Object.assign(level, things)
  return level
}

/** What tells one symbol's things from another's of the same meaning. */
function kinValues(symbol: string, legend: Legend): object {
  const { meaning } = legend.get(symbol)!
  if (meaning === 'monster') {
    return symbolsFor(legend, meaning).length > 1 ? { name: `Monster ${symbol}` } : {}
  }
  if (meaning !== 'key' && meaning !== 'door') return {}
  // A key fits the doors of its own letter, and is kept. All other keys fit all other doors, once.
  const lettersOf = (of: 'key' | 'door') => symbolsFor(legend, of).map((one) => one.toLowerCase())
  const [keys, doors] = [lettersOf('key'), lettersOf('door')]
  const key = symbol.toLowerCase()
  if (meaning === 'door') return keys.includes(key) ? { key, spends: false } : {}
  const isSpare = /^\p{L}$/u.test(key) && doors.every((door) => keys.includes(door))
  return doors.includes(key) || isSpare ? { key } : {}
}

function landing(maze: Maze, partner: Position, { leadsPast }: Sense): Position {
  const beside = DIRECTIONS.map(({ dx, dy }) => ({ x: partner.x + dx, y: partner.y + dy }))
  return (leadsPast && beside.find(({ x, y }) => maze.isOpen(x, y))) || partner
}

/** Gives "Ghost", and then "Ghost 2". */
function numberer(): (name: string) => string {
  const counts = new Map<string, number>()
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count > 1 ? `${name} ${count}` : name
  }
}

import { Level } from '../../level/level'
import { DEFAULT_RULES } from '../../level/rules'
import { NO_PROPERTIES } from '../../level/thing'
import type { Position } from '../../maze/cell'
import { CLOSED, OPEN } from '../../maze/maze'
import { ByteWriter } from '../byte-writer'
import { warnOfDropped } from '../dropped'
import type { Target } from '../format'
import { borderOf } from '../text-maze/symbol-grid'
import { AUTHOR, turnsFor } from './collection'

// By value: a maze's own closed and open, to which each thing adds its own.
const SYMBOLS = '# .$*@+'
const [PLATE, BLOCK, HERO] = [1, 2, 4]

export function writeXsb(level: Level, target: Target): Uint8Array<ArrayBuffer> {
  warnOfLosses(level, target)
  const { maze, heroes, blocks, plates } = level
  const frame = Number(borderOf(maze).includes(OPEN))
  if (frame) target.warnings.push('A Sokoban level is closed in, so a wall was put around this one')
  const width = maze.width + 2 * frame
  const cells = new Uint8Array(width * (maze.height + 2 * frame)).fill(CLOSED)
  const indexOf = ({ x, y }: Position) => (y + frame) * width + x + frame
  for (let y = 0; y < maze.height; y++) {
    cells.set(maze.cells.subarray(y * maze.width, (y + 1) * maze.width), indexOf({ x: 0, y }))
  }
  for (const plate of plates) if (plate.heavy) cells[indexOf(plate)] += PLATE
  for (const block of blocks) cells[indexOf(block)] += BLOCK
  if (heroes.length > 0) cells[indexOf(heroes[0])] += HERO
  const out = new ByteWriter().symbolRows(cells, width, SYMBOLS)
  const notes = { Title: level.name, Author: authorOf(level) }
  for (const [key, text] of Object.entries(notes)) {
    if (text) out.line(`${key}: ${text.replace(/\s+/g, ' ')}`)
  }
  return out.finish()
}

function authorOf({ properties }: Level): string {
  const author: unknown = JSON.parse(properties.get(AUTHOR) ?? 'null')
  return typeof author === 'string' ? author : ''
}

function warnOfLosses(level: Level, target: Target): void {
  const isJustCredit = level.properties.size === 1 && authorOf(level) !== ''
  const properties = isJustCredit ? NO_PROPERTIES : level.properties
  const isLimitOwn = level.rules.maxTurns !== turnsFor(level.maze, level.blocks.length)
  const rules = isLimitOwn ? level.rules : { ...level.rules, maxTurns: DEFAULT_RULES.maxTurns }
  warnOfDropped(
    new Level(level.terrain, { ...level, properties, rules }),
    target,
    'A Sokoban level',
    {
      holds: ['walls', 'heroes', 'blocks', 'plates', 'name'],
      but: ['otherHeroes', 'heroFields', 'lightPlates', 'plateExtras', 'blockExtras'],
    },
  )
  if (level.heroes.length === 0) {
    target.warnings.push('A Sokoban level needs a hero, and this one has none')
  }
}

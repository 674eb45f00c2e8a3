import { thingsAt } from '#core/level/thing-index'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { LevelDocument } from '../documents/level-document'

const MOST_HEROES_NAMED = 3

/** Such as "(2, 3) open · 4 gold · Ogre 7". Empty outside the level. */
export function describeCell(
  document: LevelDocument,
  { x, y }: Position,
  withMoves: boolean,
): string {
  const { maze, terrain, heroes, exits } = document.level
  if (!maze.contains(x, y)) return ''
  const { scene } = document.state
  const parts = [maze.cell(x, y).toString()]

  if (!scene?.isCleared(maze.indexOf(x, y))) {
    const gold = terrain.goldAt(x, y)
    if (gold > 0) parts.push(`${formatCount(gold)} gold${maze.isOpen(x, y) ? '' : ' (hidden)'}`)
    const monster = terrain.monsterAt(x, y)
    if (monster) parts.push(`${monster.name}, damage ${monster.damage}`)
  }
  const here = scene ? [] : thingsAt(heroes, x, y)
  parts.push(
    ...here.slice(0, MOST_HEROES_NAMED).map((hero) => `${hero.name}, health ${hero.health}`),
  )
  if (here.length > MOST_HEROES_NAMED) parts.push(`${here.length - MOST_HEROES_NAMED} more`)
  if (thingsAt(exits, x, y).length > 0) parts.push('exit')

  if (withMoves) {
    const moves = maze.moves(x, y).map((move) => `(${move.x}, ${move.y})`)
    parts.push(`moves: ${moves.join(', ') || 'none'}`)
  }
  return parts.join(' · ')
}

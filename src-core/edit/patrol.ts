import type { Level } from '../level/level'
import { isSameCell, type Position } from '../maze/cell'
import { DIRECTIONS } from '../maze/directions'
import { moveAlong } from '../maze/move'
import { opposite } from '../topology/cells'
import { canEverStep, canStep } from './monster-steps'

/** A search for a way gives up after this many cells, to keep up with the pointer. */
const MOST_SEARCHED = 20_000

/** The cells of a shortest way, without the first, or null. */
export function wayBetween(level: Level, from: Position, to: Position): Position[] | null {
  if (!level.maze.isOpen(to.x, to.y)) return null
  const indexOf = ({ x, y }: Position) => level.maze.indexOf(x, y)
  // Searching from the end lets the way be read off forward.
  const next = new Map([[indexOf(to), to]])
  const queue = [to]
  for (const cell of queue) {
    if (next.has(indexOf(from)) || queue.length > MOST_SEARCHED) break
    for (const [side, { dx, dy }] of DIRECTIONS.entries()) {
      const neighbor = { x: cell.x + dx, y: cell.y + dy }
      if (!level.maze.isOpen(neighbor.x, neighbor.y) || next.has(indexOf(neighbor))) continue
      if (!canStep(level, neighbor, opposite(side))) continue
      next.set(indexOf(neighbor), cell)
      queue.push(neighbor)
    }
  }
  if (!next.has(indexOf(from))) return null
  const way: Position[] = []
  for (let cell = from; !isSameCell(cell, to); way.push(cell)) cell = next.get(indexOf(cell))!
  return way
}

/** The route through neighboring `cells`. Unless they end where they began, it goes back the same way. */
export function routeThrough(cells: readonly Position[]): string {
  const isLoop = isSameCell(cells[0], cells.at(-1)!)
  const all = isLoop ? cells : [...cells, ...cells.slice(0, -1).reverse()]
  return all
    .slice(1)
    .map(({ x, y }, index) => moveAlong(x - all[index].x, y - all[index].y))
    .join('')
}

/** The cells of one round of `route`, up to where the monster would wait for good. */
export function cellsOfRoute(level: Level, start: Position, route: string): Position[] {
  const cells = [start]
  for (const letter of route) {
    const side = DIRECTIONS.findIndex((direction) => direction.letter === letter.toLowerCase())
    if (side < 0) continue
    const { x, y } = cells.at(-1)!
    if (!canEverStep(level, { x, y }, side)) break
    cells.push({ x: x + DIRECTIONS[side].dx, y: y + DIRECTIONS[side].dy })
  }
  return cells
}

// Walls for paper, in units of a cell. A shape a row keeps each path short.
import { flat, line, type Shape } from '../sprites/figure'
import type { Maze } from '../maze/maze'
import { INK } from './sheet'

const ROCK = '#e3e5e9'

/** Joins `draw` of each stretch from 0 up to `length` in which `holds` is true. */
function stretches(
  length: number,
  holds: (at: number) => boolean,
  draw: (start: number, length: number) => string,
): string {
  let path = ''
  for (let start = 0, at = 0; at <= length; at++) {
    if (at < length && holds(at)) continue
    if (at > start) path += draw(start, at - start)
    start = at + 1
  }
  return path
}

const eachOf = (length: number, draw: (at: number) => string): string[] =>
  Array.from({ length }, (_, at) => draw(at)).filter(Boolean)

const inFewPaths = (rows: string[]): string[] =>
  eachOf(Math.ceil(rows.length / 32), (at) => rows.slice(32 * at, 32 * at + 32).join(''))

export const solidWalls = (maze: Maze): Shape[] =>
  inFewPaths(
    eachOf(maze.height, (y) =>
      stretches(
        maze.width,
        (x) => !maze.isOpen(x, y),
        (x, length) => `M${x} ${y}h${length}v1.02h-${length}z`,
      ),
    ),
  ).map((path) => flat(path, INK))

/** Lines through the middles of the wall cells. Thicker rock is outlined, and shaded lightly. */
export function thinWalls(maze: Maze, weight: number): Shape[] {
  const { width, height } = maze
  const isWall = (x: number, y: number) => maze.contains(x, y) && !maze.isOpen(x, y)
  const isRock = (x: number, y: number) =>
    isWall(x, y) && isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1)
  const isPillar = (x: number, y: number) =>
    isWall(x, y) && !(isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1))

  const rock = eachOf(height, (y) =>
    stretches(
      width,
      (x) => isRock(x, y),
      (x, length) => `M${x}.5 ${y}.5h${length}v1.02h-${length}z`,
    ),
  )
  const across = eachOf(height, (y) =>
    stretches(
      width,
      (x) => isWall(x, y) && isWall(x + 1, y) && !(isRock(x, y - 1) && isRock(x, y)),
      (x, length) => `M${x}.5 ${y}.5h${length}`,
    ),
  )
  const down = eachOf(width, (x) =>
    stretches(
      height,
      (y) => isWall(x, y) && isWall(x, y + 1) && !(isRock(x - 1, y) && isRock(x, y)),
      (y, length) => `M${x}.5 ${y}.5v${length}`,
    ),
  )
  const pillars = eachOf(height, (y) =>
    stretches(
      width,
      (x) => isPillar(x, y),
      (x) => `M${x}.4 ${y}.4h.2v.2h-.2z`,
    ),
  )
  return [
    ...inFewPaths(rock).map((path) => flat(path, ROCK)),
    ...inFewPaths([...across, ...down, ...pillars]).map((path) => line(path, INK, weight)),
  ]
}

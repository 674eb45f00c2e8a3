import type { Command } from 'commander'
import { findPath, termsOfWays, type LevelPath } from '#core/analysis/level-paths'
import { doorAt } from '#core/analysis/phrases'
import { counted, listed } from '#core/wording'
import { cellName, type Position } from '#core/maze/cell'
import type { Maze } from '#core/maze/maze'
import { jsonOption, positionIn, wholeNumber } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import { addLevelOptions, LEVEL_HELP, loadLevel, type LevelOptions } from '../input'
import { printJson, printLines } from '../terminal'

interface Options extends LevelOptions {
  json?: boolean
}

export function register(program: Command): void {
  addLevelOptions(program.command('path'))
    .description('find a shortest path through open cells and portals, and over ice')
    .argument('<level>', LEVEL_HELP)
    .argument('<x1>', "the start's column, from 0", wholeNumber())
    .argument('<y1>', "the start's row, from 0", wholeNumber())
    .argument('<x2>', "the goal's column", wholeNumber())
    .argument('<y2>', "the goal's row", wholeNumber())
    .addOption(jsonOption())
    .action(
      async (path: string, x1: number, y1: number, x2: number, y2: number, options: Options) => {
        const level = await loadLevel(path, options)
        const { maze } = level
        const ends = [positionIn(maze, x1, y1), positionIn(maze, x2, y2)] as const
        const found = findPath(level, ...ends)
        if (!found) process.exitCode = EXIT_STATUS.answerIsNo
        if (options.json) printJson(pathJson(maze, found))
        else if (found) await printLines(pathLines(maze, found, termsOfWays(level)))
        else await printLines([noPath(maze, ends, termsOfWays(level))])
      },
    )
}

function pathJson(maze: Maze, path: LevelPath | null): object {
  const pairs = Array.from(path?.cells ?? [], (cell) => {
    const { x, y } = maze.positionOf(cell)
    return [x, y]
  })
  const doors = path?.doors.map(({ x, y, key }) => ({ x, y, key })) ?? []
  return { length: path && path.script.length, cells: pairs, ...(doors.length > 0 && { doors }) }
}

function* pathLines(
  maze: Maze,
  { cells, script, doors }: LevelPath,
  terms: string,
): Generator<string> {
  const through = doors.length > 0 ? `, through ${listed(doors.map(doorAt))}` : ''
  yield `${counted(script.length, 'step')}${through}${terms}${script && `: ${script}`}`
  for (const cell of cells) yield cellName(maze.positionOf(cell))
}

function noPath(maze: Maze, ends: readonly Position[], terms: string): string {
  const closed = ends.find(({ x, y }) => !maze.isOpen(x, y))
  return `No path from ${ends.map(cellName).join(' to ')}${closed ? `: ${cellName(closed)} is closed` : terms}`
}

import type { Command } from 'commander'
import { positionIn, wholeNumber } from '../arguments'
import { addLevelOptions, LEVEL_HELP, loadLevel, type LevelOptions } from '../input'
import { printLines } from '../terminal'

export function register(program: Command): void {
  addLevelOptions(program.command('moves'))
    .description("print a cell's open neighbors: up, left, right, down")
    .argument('<level>', LEVEL_HELP)
    .argument('<x>', 'the column, from 0', wholeNumber())
    .argument('<y>', 'the row, from 0', wholeNumber())
    .action(async (path: string, column: number, row: number, options: LevelOptions) => {
      const { maze } = await loadLevel(path, options)
      const { x, y } = positionIn(maze, column, row)
      await printLines(maze.moves(x, y).map(String))
    })
}

import type { Command } from 'commander'
import { readWalk } from '#core/formats/index'
import { fileNameOf, printWarnings, readInput } from '../input'
import { printLines } from '../terminal'

export function register(program: Command): void {
  program
    .command('walk')
    .description('answer a Walk file: where each case ends, as "x y"')
    .argument('[file]', 'a Walk file, or - for standard input', '-')
    .action(async (path: string) => {
      const { cases, warnings } = readWalk(await readInput(path), fileNameOf(path))
      printWarnings(path, warnings)
      await printLines(cases.map(({ end }) => `${end.x} ${end.y}`))
    })
}

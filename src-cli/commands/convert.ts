import type { Command } from 'commander'
import type { FormatId } from '#core/formats/index'
import { addLevelOptions, LEVEL_HELP, loadLevel, type LevelOptions } from '../input'
import { OUT_HELP, outputFormat, saveLevel, toOption } from '../output'

interface Options extends LevelOptions {
  to?: FormatId
}

export function register(program: Command): void {
  addLevelOptions(program.command('convert'))
    .description('write a level in another format')
    .argument('<level>', LEVEL_HELP)
    .argument('<out>', OUT_HELP)
    .addOption(toOption())
    .action(async (path: string, out: string, options: Options) => {
      const format = outputFormat(out, options.to)
      await saveLevel(await loadLevel(path, options), out, format)
    })
}

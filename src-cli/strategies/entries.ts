import { stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileExtension } from '#core/formats/file-name'
import { InputError } from '#core/input-error'
import type { Entry } from '#core/strategies/contest/contest'
import { FOLDER_DEPTH } from '#core/strategies/contest/folder'
import { isStrategyName } from '#core/strategies/read-strategy'
import { listed } from '#core/wording'
import { filesIn } from '#node/files-in'
import { printWarning } from '../terminal'
import { loadStrategy, programPlayer, splitCommand, type StrategyOptions } from './load'

/** By extension, what runs such a file. */
export type Runners = Readonly<Record<string, string[]>>

export function addRunner(text: string, earlier: Runners = {}): Runners {
  const [, extension, command] = /^\*?\.?(\w+)=(.*)$/s.exec(text) ?? []
  if (!extension) throw new InputError('--exec takes EXTENSION=COMMAND, as in py=python3')
  return { ...earlier, [extension.toLowerCase()]: splitCommand(command) }
}

/** The strategies in a folder, each with what `--as` takes for it. */
export async function loadEntries(
  folder: string,
  options: StrategyOptions & { exec?: Runners },
): Promise<(Entry & { as: string })[]> {
  const isFile = (await stat(folder).catch(() => null))?.isFile()
  const names = isFile ? [basename(folder)] : await filesIn(folder, FOLDER_DEPTH)
  const runners = new Map(Object.entries(options.exec ?? {}))
  const [entries, skipped]: [(Entry & { as: string })[], string[]] = [[], []]
  for (const name of names) {
    const path = isFile ? folder : join(folder, name)
    const runner = runners.get(fileExtension(name))
    if (runner) {
      const command = [...runner, path]
      const as = `exec:${command.map((word) => (/\s/.test(word) ? `'${word}'` : word)).join(' ')}`
      entries.push({ name, as, player: programPlayer(name, command, options) })
    } else if (isStrategyName(name)) {
      const entry = await loadStrategy(path, name, options).then(
        (player) => ({ player }),
        (error: Error) => ({ problem: error.message }),
      )
      entries.push({ name, as: path, ...entry })
    } else skipped.push(name)
  }
  const advice = 'for programs, add such as --exec py=python3'
  if (entries.length === 0) throw new InputError(`${folder} has no strategy (.js); ${advice}`)
  if (skipped.length > 0) printWarning(`${folder}: skipped ${listed(skipped)}; ${advice}`)
  return entries
}

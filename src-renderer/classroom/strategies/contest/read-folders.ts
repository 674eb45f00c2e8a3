import { likeliestLevels } from '#core/formats/likely-levels'
import { InputError } from '#core/input-error'
import { NO_HERO } from '#core/players/play-as'
import type { Entry, Stage } from '#core/strategies/contest/contest'
import { FOLDER_DEPTH } from '#core/strategies/contest/folder'
import { isStrategyName, readStrategy } from '#core/strategies/read-strategy'
import { listed } from '#core/wording'
import { problemOf } from '../../../files/problems'
import { readContent } from '../../../files/work/level-jobs'
import type { FolderSource } from './folder-source'

/** What a folder held when it was last read. */
export interface Folder<Item> {
  readonly source: FolderSource
  readonly items: readonly Item[]
  readonly warnings: readonly string[]
}

const ofSkipped = (names: string[]) => (names.length > 0 ? [`Skipped ${listed(names)}.`] : [])

export async function readEntries(source: FolderSource): Promise<Folder<Entry>> {
  const files = await source.list(FOLDER_DEPTH)
  const items: Entry[] = []
  for (const { read, name } of files.filter(({ name }) => isStrategyName(name))) {
    try {
      const code = readStrategy((await read()).data, name)
      items.push({ name, player: { kind: 'strategy', name, code, fog: false } })
    } catch (error) {
      items.push({ name, problem: problemOf(error) })
    }
  }
  const others = files.map(({ name }) => name).filter((name) => !isStrategyName(name))
  return { source, items, warnings: ofSkipped(others) }
}

export async function readStages(source: FolderSource): Promise<Folder<Stage>> {
  const files = await source.list(0)
  const { taken, skipped } = likeliestLevels(files.map(({ name }) => name))
  const [items, warnings]: [Stage[], string[]] = [[], ofSkipped(skipped)]
  for (const { read, name } of files.filter(({ name }) => taken.includes(name))) {
    try {
      const { level } = await readContent({ name, ...(await read()) }, {})
      if (level.heroes.length === 0) throw new InputError(`${name}: ${NO_HERO}`)
      items.push({ name, level })
    } catch (error) {
      warnings.push(`Left out ${problemOf(error)}`)
    }
  }
  return { source, items, warnings }
}

import { likeliestLevels } from '#core/formats/likely-levels'
import { InputError } from '#core/input-error'
import { NO_HERO } from '#core/players/play-as'
import type { Entry, Stage } from '#core/strategies/contest/contest'
import { byNumberedName, FOLDER_DEPTH, isJunk } from '#core/strategies/contest/folder'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import { isStrategyName, readStrategy } from '#core/strategies/read-strategy'
import { listed } from '#core/wording'
import { problemOf } from '../../../files/problems'
import { readContent } from '../../../files/work/level-jobs'
import { host } from '../../../workspace/host'

/** What a folder held when it was chosen. */
export interface Folder<Item> {
  readonly name: string
  readonly items: readonly Item[]
  readonly warnings: readonly string[]
}

function filesOf(chosen: readonly File[], depth: number) {
  const files = chosen
    .map((file) => ({ file, parts: file.webkitRelativePath.split('/').slice(1) }))
    .filter(({ parts }) => parts.length <= depth + 1 && !parts.some(isJunk))
    .map(({ file, parts }) => ({ file, name: parts.join('/') }))
    .sort((a, b) => byNumberedName(a.name, b.name))
  return { name: chosen[0].webkitRelativePath.split('/')[0], files }
}

async function bytesOf(file: Blob, name: string): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) throw new InputError(`${name}: it cannot be read`)
  return new Uint8Array(buffer)
}

const ofSkipped = (names: string[]) => (names.length > 0 ? [`Skipped ${listed(names)}.`] : [])

export async function readEntries(chosen: readonly File[]): Promise<Folder<Entry>> {
  const { name, files } = filesOf(chosen, FOLDER_DEPTH)
  const items: Entry[] = []
  for (const { file, name } of files.filter(({ name }) => isStrategyName(name))) {
    try {
      // Enough to be refused as too long.
      const bytes = await bytesOf(file.slice(0, 4 * STRATEGY_LIMITS.codeLength + 1), name)
      const code = readStrategy(bytes, name)
      items.push({ name, player: { kind: 'strategy', name, code, fog: false } })
    } catch (error) {
      items.push({ name, problem: problemOf(error) })
    }
  }
  const others = files.map(({ name }) => name).filter((name) => !isStrategyName(name))
  return { name, items, warnings: ofSkipped(others) }
}

export async function readStages(chosen: readonly File[]): Promise<Folder<Stage>> {
  const { name, files } = filesOf(chosen, 0)
  const { taken, skipped } = likeliestLevels(files.map(({ name }) => name))
  const [items, warnings]: [Stage[], string[]] = [[], ofSkipped(skipped)]
  for (const { file, name } of files.filter(({ name }) => taken.includes(name))) {
    try {
      const content = { name, data: await bytesOf(file, name) }
      const { level } = await readContent(
        { ...content, file: await host.adoptDroppedFile(file) },
        {},
      )
      if (level.heroes.length === 0) throw new InputError(`${name}: ${NO_HERO}`)
      items.push({ name, level })
    } catch (error) {
      warnings.push(`Left out ${problemOf(error)}`)
    }
  }
  return { name, items, warnings }
}

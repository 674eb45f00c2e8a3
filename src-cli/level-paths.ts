import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { likeliestLevels } from '#core/formats/likely-levels'
import { InputError } from '#core/input-error'
import { byNumberedName } from '#core/strategies/contest/folder'
import { listed } from '#core/wording'
import { explainDiskError } from '#node/disk-error'
import { LEVEL_HELP } from './input'
import { printWarning } from './terminal'

export const LEVELS_HELP = `${LEVEL_HELP}, or a folder of levels`

/** LEVEL arguments as they are and, for a folder, the levels in it, with level-2 before level-10. */
export const levelPaths = async (paths: readonly string[]): Promise<string[]> =>
  (await Promise.all(paths.map(levelsAt))).flat()

/** Whether the arguments named just one file. Among several, or in a folder, a bad one stops no other. */
export const isOneFile = (paths: readonly string[], files: readonly string[]): boolean =>
  files.length === 1 && files[0] === paths[0]

async function levelsAt(path: string): Promise<string[]> {
  if (path === '-' || !(await stat(path).catch(() => null))?.isDirectory()) return [path]
  const entries = await readdir(path, { withFileTypes: true }).catch((error) => {
    throw explainDiskError(error, 'read', path)
  })
  const names = entries
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .sort(byNumberedName)
  const { taken, skipped } = likeliestLevels(names)
  if (taken.length === 0) throw new InputError(`${path} is a folder with no level in it`)
  if (skipped.length > 0)
    printWarning(`${path}: skipped ${listed(skipped)}; name a file to include it`)
  return taken.map((name) => join(path, name))
}

import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { byNumberedName, isJunk } from '#core/strategies/contest/folder'
import { explainDiskError } from './disk-error'

/** The paths within a folder, with `/`, down to `depth` folders, and without what systems leave there. */
export async function filesIn(folder: string, depth: number): Promise<string[]> {
  const found = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw explainDiskError(error, 'read', folder)
  })
  const files: string[] = []
  for (const entry of found.filter(({ name }) => !isJunk(name))) {
    if (!entry.isDirectory()) files.push(entry.name)
    else if (depth > 0) {
      const within = await filesIn(join(folder, entry.name), depth - 1)
      files.push(...within.map((name) => `${entry.name}/${name}`))
    }
  }
  return files.sort(byNumberedName)
}

import { readdir, stat } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { PROJECT_FILE } from '#core/formats/project/name'
import type { NearbyFile, ReadOptions } from '#core/formats/reading'
import { readRegularFile } from './read-file'

export type ProjectFiles = Pick<ReadOptions, 'project' | 'tiledProject'>

/** The files in a map's folder, or the nearest above it, that say how it is read. */
export async function findProjectFiles(map: string): Promise<ProjectFiles> {
  const mayBeTiled = /\.(?:tm[xj]|json|xml)$/i.test(map)
  return {
    project: await nearest(map, async () => [PROJECT_FILE]),
    tiledProject: mayBeTiled ? await nearest(map, tiledProjectsIn) : undefined,
  }
}

async function tiledProjectsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names.filter((name) => name.endsWith('.tiled-project')).sort()
}

async function nearest(
  map: string,
  namesIn: (folder: string) => Promise<string[]>,
): Promise<NearbyFile | undefined> {
  for (let folder = dirname(resolve(map)); ; folder = dirname(folder)) {
    for (const name of await namesIn(folder)) {
      const path = join(folder, name)
      if (!(await stat(path).catch(() => null))?.isFile()) continue
      const fileName = isAbsolute(map) ? path : relative('.', path)
      return { fileName, content: await readRegularFile(path) }
    }
    if (folder === dirname(folder)) return undefined
  }
}

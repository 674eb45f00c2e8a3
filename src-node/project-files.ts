import { readdir, stat } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { PROJECT_FILE } from '#core/formats/project/name'
import type { NearbyFile, ReadOptions } from '#core/formats/reading'
import { byNumberedName, isJunk } from '#core/strategies/contest/folder'
import { readRegularFile } from './read-file'

const MOST_MAPS = 200
const MOST_ENTRIES = 5000
const LARGEST_JSON = 2 ** 24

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

/** From the file's own up to the root. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(resolve(path))
  return folder === dirname(folder) ? [folder] : [folder, ...foldersAbove(folder)]
}

async function nearest(
  map: string,
  namesIn: (folder: string) => Promise<string[]>,
): Promise<NearbyFile | undefined> {
  for (const folder of foldersAbove(map)) {
    for (const name of await namesIn(folder)) {
      const path = join(folder, name)
      if (!(await stat(path).catch(() => null))?.isFile()) continue
      const fileName = isAbsolute(map) ? path : relative('.', path)
      return { fileName, content: await readRegularFile(path) }
    }
  }
}

/** The Tiled and LDtk maps in a folder and `depth` below it. In a vast one, the nearest of them. */
export async function mapsIn(root: string, depth: number): Promise<string[]> {
  const maps: string[] = []
  const folders = [{ folder: root, depth }]
  let seen = 0
  for (const { folder, depth } of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (++seen > MOST_ENTRIES || maps.length >= MOST_MAPS) return maps.sort(byNumberedName)
      const path = join(folder, entry.name)
      // LDtk keeps earlier versions of a project in "backups".
      if (isJunk(entry.name) || entry.name === 'backups') continue
      if (entry.isDirectory() && depth > 0) folders.push({ folder: path, depth: depth - 1 })
      if (entry.isFile() && (await isMap(path).catch(() => false))) maps.push(path)
    }
  }
  return maps.sort(byNumberedName)
}

async function isMap(path: string): Promise<boolean> {
  if (!/\.json$/i.test(path)) return /\.(?:tm[xj]|ldtk)$/i.test(path)
  if ((await stat(path)).size > LARGEST_JSON) return false
  return Buffer.from(await readRegularFile(path)).includes('"tilelayer"')
}

// What belongs with a chosen map: the files that it links to, and those of its project.
import { basename, dirname, join, relative } from 'node:path'
import { LINKED_EXTENSIONS } from '#core/formats/linked-file'
import { PROJECT_FILE } from '#core/formats/project/name'
import type { NearbyFile } from '#core/formats/reading'
import type { Calls } from '#core/host/bridge'
import { DiskError } from '#node/disk-error'
import { linkedPath } from '#node/linked-file'
import { findProjectFiles, foldersAbove, mapsIn } from '#node/project-files'
import { realFilePath } from '#node/real-path'
import type { ChosenFiles } from '../files/chosen-files'
import { followLink } from '../files/follow-link'
import type { LinkWatcher } from '../files/link-watcher'

/** The folder of its mazewright.json or else its Tiled project, if it has either. */
async function rootOf(map: string): Promise<string | undefined> {
  const { project, tiledProject } = await findProjectFiles(map)
  const file = project ?? tiledProject
  return file && dirname(file.fileName)
}

export function projectCalls(files: ChosenFiles, links: LinkWatcher) {
  return {
    async readLinkedFile(id, link) {
      await links.note(id, [linkedPath(files.pathOf(id), link, LINKED_EXTENSIONS)])
      return followLink(files.pathOf(id), link)
    },

    async linkedLevel(id, link) {
      const path = linkedPath(files.pathOf(id), link, ['.ldtkl'])
      await followLink(files.pathOf(id), link, ['.ldtkl'])
      return files.grant(path)
    },

    async readProjectFiles(id) {
      const map = files.pathOf(id)
      await links.note(
        id,
        foldersAbove(map).map((folder) => join(folder, PROJECT_FILE)),
      )
      const { project, tiledProject } = await findProjectFiles(map)
      if (tiledProject) await links.note(id, [tiledProject.fileName])
      const fromMap = (file?: NearbyFile) =>
        file && { ...file, fileName: relative(dirname(map), file.fileName) }
      return { project: fromMap(project), tiledProject: fromMap(tiledProject) }
    },

    async projectFile(id) {
      const map = files.pathOf(id)
      const path = join((await rootOf(map)) ?? dirname(map), PROJECT_FILE)
      // It may be written, and a stranger may have made it a symbolic link.
      if (basename(await realFilePath(path)) === PROJECT_FILE) return files.grant(path)
      throw new DiskError('write', path, 'it is a link to a file of another name')
    },

    async projectMaps(id) {
      const map = files.pathOf(id)
      const root = await rootOf(map)
      const paths = await mapsIn(root ?? dirname(map), root ? 4 : 0)
      await links.note(
        id,
        paths.filter((path) => path !== map),
      )
      return files.grantAll(paths)
    },
  } satisfies Partial<Calls>
}

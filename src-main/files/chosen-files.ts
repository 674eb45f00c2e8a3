import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import type { ChosenFile } from '#core/host/host'
import { realFilePath } from '#node/real-path'

/** The files that the user has chosen. The editor can reach these and no others. */
export class ChosenFiles {
  private readonly idsByRealPath = new Map<string, string>()
  private readonly pathsById = new Map<string, string>()

  /** Two names for one file get one id, so that it opens in one tab. */
  async grant(path: string): Promise<ChosenFile> {
    const realPath = await realFilePath(path).catch(() => path)
    const id = this.idsByRealPath.get(realPath) ?? randomUUID()
    this.idsByRealPath.set(realPath, id)
    this.pathsById.set(id, realPath)
    return { id, name: basename(path), location: path }
  }

  grantAll(paths: readonly string[]): Promise<ChosenFile[]> {
    return Promise.all(paths.map((path) => this.grant(path)))
  }

  pathOf(id: string): string {
    const path = this.pathsById.get(id)
    if (!path) throw new Error('the editor asked for a file that the user did not choose')
    return path
  }
}

import { unwatchFile, watchFile } from 'node:fs'

export const POLL_MS = 200

/** Polls, because `fs.watch` loses a file that is replaced, and misses network drives. */
export class FileWatcher {
  private readonly watched = new Map<string, string>()

  constructor(private readonly onTouched: (id: string) => void) {}

  watchOnly(pathsById: ReadonlyMap<string, string>): void {
    for (const [id, path] of this.watched) {
      if (pathsById.has(id)) continue
      unwatchFile(path)
      this.watched.delete(id)
    }
    for (const [id, path] of pathsById) {
      if (this.watched.has(id)) continue
      watchFile(path, { interval: POLL_MS, persistent: false }, () => this.onTouched(id))
      this.watched.set(id, path)
    }
  }
}

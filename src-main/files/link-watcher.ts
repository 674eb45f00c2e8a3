import { stat } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { POLL_MS } from './file-watcher'

const markOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ mtimeMs, size, ino }) => `${mtimeMs} ${size} ${ino}`,
    () => 'missing',
  )

/** Watches the files that a chosen one was read with, and those that it lacked. */
export class LinkWatcher {
  /** By id and path: how each was when it was last looked at. */
  private readonly marks = new Map<string, Map<string, string>>()
  private watched: readonly string[] = []

  constructor(private readonly onTouched: (id: string) => void) {
    void this.poll()
  }

  /** Before the file is read, so that no change falls between. */
  async note(id: string, paths: readonly string[]): Promise<void> {
    const marks = this.marks.get(id) ?? new Map<string, string>()
    this.marks.set(id, marks)
    for (const path of paths) if (!marks.has(path)) marks.set(path, await markOf(path))
  }

  watchOnly(ids: readonly string[]): void {
    for (const id of this.watched) if (!ids.includes(id)) this.marks.delete(id)
    this.watched = ids
  }

  private async poll(): Promise<void> {
    for (;;) {
      await setTimeout(POLL_MS, undefined, { ref: false })
      for (const id of new Set(this.watched)) {
        const marks = this.marks.get(id) ?? new Map<string, string>()
        const changes = await Promise.all(
          Array.from(marks, async ([path, before]) => {
            const now = await markOf(path)
            marks.set(path, now)
            return now !== before
          }),
        )
        if (changes.includes(true)) this.onTouched(id)
      }
    }
  }
}

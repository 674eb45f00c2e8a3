import { constants, existsSync } from 'node:fs'
import { copyFile, mkdir, open, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { StagedParts } from '#core/host/staged-parts'
import { writeFileAtomic } from '#node/atomic-write'
import { explainDiskError } from '#node/disk-error'
import { KeyedQueue } from '#node/keyed-queue'
import { retryWhileHeld } from '#node/retry-while-held'

const EXTENSION = '.journal'
export const JOURNAL_KEY = /^[\w-]{1,64}$/

/** The recovery files, one a tab. What is in them is the editor's business. */
export class Journals {
  private readonly queue = new KeyedQueue()
  private readonly staged = new StagedParts()

  constructor(private readonly folder: string) {}

  async keys(): Promise<string[]> {
    await this.queue.drained()
    const names = await readdir(this.folder).catch(() => [])
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION))
      .filter((key) => JOURNAL_KEY.test(key))
  }

  read(key: string): Promise<Uint8Array> {
    return this.inTurn(key, 'read', (path) => readFile(path))
  }

  stage(key: string, part: number, bytes: Uint8Array): void {
    this.staged.add(key, part, bytes)
  }

  replace(key: string): Promise<void> {
    const parts = this.staged.take(key)
    return this.inTurn(key, 'write', async (path) => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 })
      await writeFileAtomic(path, parts)
    })
  }

  /** Fails if the journal is gone: changes are worth nothing without their snapshot. */
  append(key: string): Promise<void> {
    const parts = this.staged.take(key)
    return this.inTurn(key, 'write', async (path) => {
      const file = await open(path, constants.O_WRONLY | constants.O_APPEND)
      try {
        await writeFile(file, parts)
        await file.datasync()
      } finally {
        await file.close()
      }
    })
  }

  remove(key: string): Promise<void> {
    return this.inTurn(key, 'write', (path) => retryWhileHeld(() => rm(path, { force: true })))
  }

  /** Never over an earlier copy. */
  copyAside(key: string): Promise<string> {
    return this.inTurn(key, 'write', async (path) => {
      let copy = `${path}.damaged`
      for (let number = 2; existsSync(copy); number++) copy = `${path}.${number}.damaged`
      await copyFile(path, copy)
      return copy
    })
  }

  private inTurn<Result>(
    key: string,
    action: 'read' | 'write',
    job: (path: string) => Promise<Result>,
  ): Promise<Result> {
    const path = join(this.folder, key + EXTENSION)
    return this.queue
      .add(key, () => job(path))
      .catch((error) => Promise.reject(explainDiskError(error, action, path)))
  }
}

import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'

const TEMPORARY_NAME = /^\.mazewright-[0-9a-f]{12}\.tmp$/
const ABANDONED_AFTER_MS = 60 * 60 * 1000

export const temporaryPathIn = (folder: string): string =>
  join(folder, `.mazewright-${randomBytes(6).toString('hex')}.tmp`)

// Electron turns these signals into an orderly quit, which a listener here would undo.
const INTERRUPTS = process.versions.electron ? [] : ['SIGINT', 'SIGTERM']

/** Lets Ctrl+C end the program without leaving `path` behind. Gives a function that cancels this. */
export function removeIfInterrupted(path: string): () => void {
  const interrupted = (signal: string) => {
    rmSync(path, { force: true })
    process.kill(process.pid, signal)
  }
  for (const signal of INTERRUPTS) process.once(signal, interrupted)
  return () => INTERRUPTS.forEach((signal) => process.off(signal, interrupted))
}

/** Clears away what a writer left in `folder` when it was killed. */
export async function removeAbandonedFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!TEMPORARY_NAME.test(name)) continue
    const path = join(folder, name)
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS) await rm(path)
  }
}

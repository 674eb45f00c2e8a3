import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder that lasts for the running test. Gives a function that makes paths in it. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mazewright-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return (...names: string[]) => join(folder, ...names)
}

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { launchApp, makeTemporaryFolder, removeFolder, type App } from '../e2e/support/launch'

export function writeInto(folder: string, level: Level, name = 'level'): string {
  const path = join(folder, `${name}.mazewright`)
  writeFileSync(path, writeLevel(level).bytes)
  return path
}

/** Does `work` in the real app, with a folder that lasts as long. It starts with `level` open, if given. */
export async function inApp<Result>(
  work: (app: App, folder: string) => Promise<Result>,
  level?: Level,
): Promise<Result> {
  const folder = makeTemporaryFolder()
  const files = level && [writeInto(folder, level)]
  const app = await launchApp({ files, size: { width: 1440, height: 900 } })
  try {
    return await work(app, folder)
  } finally {
    await app.close()
    removeFolder(folder)
  }
}

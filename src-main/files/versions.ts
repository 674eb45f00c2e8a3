import { webcrypto } from 'node:crypto'
import { stat } from 'node:fs/promises'
import type { FileVersion, WriteResult } from '#core/host/host'
import { writeFileAtomic } from '#node/atomic-write'
import { readRegularFile } from '#node/read-file'

/** By content, not by date: touching a file is no change, and a quick second change is one. */
export async function versionOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await webcrypto.subtle.digest('SHA-256', bytes)).toString('base64')
}

export async function versionOnDisk(path: string): Promise<FileVersion> {
  const exists = await stat(path).catch(() => null)
  return exists && versionOf(await readRegularFile(path))
}

class ChangedOnDisk extends Error {}

/** Writes unless the file holds something other than `expected`. A deleted file is made again. */
export async function writeVersion(
  path: string,
  bytes: Uint8Array,
  expected?: FileVersion,
): Promise<WriteResult> {
  const refuseOutsideChange = async () => {
    if (expected === undefined) return
    const found = await versionOnDisk(path)
    if (found !== null && found !== expected) throw new ChangedOnDisk()
  }
  try {
    await writeFileAtomic(path, bytes, { beforeReplace: refuseOutsideChange })
    return { written: true, version: await versionOf(bytes) }
  } catch (error) {
    if (error instanceof ChangedOnDisk) return { written: false }
    throw error
  }
}

import { readlink, realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { nullIfMissing } from './disk-error'

/** Where `path` leads through symbolic links. Its folder must exist; the file need not. */
export async function realFilePath(path: string): Promise<string> {
  const existing = await realpath(path).catch(nullIfMissing)
  if (existing) return existing
  const folder = await realpath(dirname(path))
  const danglingLink = await readlink(path).catch(nullIfMissing)
  return danglingLink ? realFilePath(resolve(folder, danglingLink)) : join(folder, basename(path))
}

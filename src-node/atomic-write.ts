// Not write-file-atomic: it takes no stream, and it ignores a short write, so on a disk that
// fills up it would rename half a file into place.
import { constants, createWriteStream, type Stats } from 'node:fs'
import { access, open, rename, rm, stat, writeFile, type FileHandle } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { DiskError, explainDiskError, nullIfMissing } from './disk-error'
import { KeyedQueue } from './keyed-queue'
import { descriptorNamedBy, realFilePath } from './real-path'
import { retryWhileHeld } from './retry-while-held'
import { removeAbandonedFiles, removeIfInterrupted, temporaryPathIn } from './temporary-files'

type Chunk = Uint8Array | string
export type FileContent = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>

export interface WriteOptions {
  /** Runs when all is on the disk, before each try to replace the old file. If it throws, the old stays. */
  beforeReplace?: () => Promise<void>
}

const ANYONE_MAY_WRITE = 0o222
const PERMISSIONS = 0o7777
const SAME_OWNER = -1

const writes = new KeyedQueue()

/**
 * Leaves the old file or the new one, whole, whatever happens meanwhile. Keeps permissions and
 * symbolic links. `content` may be a stream of chunks; if that throws, nothing is changed.
 */
export function writeFileAtomic(
  path: string,
  content: FileContent,
  options: WriteOptions = {},
): Promise<void> {
  return writes.add(resolve(path), async () => {
    try {
      const old = await stat(path).catch(nullIfMissing)
      // A pipe or a device, such as /dev/null, is written to; it must not be replaced.
      if (old && !old.isFile()) return await writeFile(path, content)
      // Nor is a file that the shell opened, perhaps to append to it: /dev/fd/3 3>> log.
      const descriptor = old && (await descriptorNamedBy(path))
      if (descriptor !== null) return await writeToDescriptor(descriptor, content)
      if (old) await refuseReadOnly(path, old)
      await replace(await realFilePath(path), old, content, options)
    } catch (error) {
      throw explainDiskError(error, 'write', path)
    }
  })
}

/** Throws now what writing `path` would, as far as that can be foreseen. Nothing is changed. */
export async function refuseUnwritable(path: string): Promise<void> {
  try {
    const old = await stat(path).catch(nullIfMissing)
    if (old?.isDirectory()) throw new DiskError('write', path, 'it is a folder')
    if (old && (!old.isFile() || (await descriptorNamedBy(path)) !== null)) return
    if (old) await refuseReadOnly(path, old)
    await access(dirname(await realFilePath(path)), constants.W_OK)
  } catch (error) {
    throw explainDiskError(error, 'write', path)
  }
}

function writeToDescriptor(fd: number, content: FileContent): Promise<void> {
  const chunks = content instanceof Uint8Array ? [content] : content
  return pipeline(Readable.from(chunks), createWriteStream('', { fd, autoClose: false }))
}

/** A rename would get past the file's own permissions, and so would root. */
async function refuseReadOnly(path: string, { mode }: Stats): Promise<void> {
  if ((mode & ANYONE_MAY_WRITE) === 0) throw new DiskError('write', path, 'it is read-only')
  await access(path, constants.W_OK)
}

async function replace(
  target: string,
  old: Stats | null,
  content: FileContent,
  { beforeReplace }: WriteOptions,
): Promise<void> {
  const folder = dirname(target)
  const temporary = temporaryPathIn(folder)
  const file = await open(temporary, 'wx', old?.mode)
  const cancelCleanUp = removeIfInterrupted(temporary)
  try {
    await fill(file, old, content).finally(() => file.close())
    await retryWhileHeld(async () => {
      await beforeReplace?.()
      await rename(temporary, target)
    })
  } catch (error) {
    await retryWhileHeld(() => rm(temporary, { force: true }))
    throw error
  } finally {
    cancelCleanUp()
  }
  // The file is saved by now, and Windows cannot flush a folder.
  await Promise.allSettled([flushFolder(folder), removeAbandonedFiles(folder)])
}

async function fill(file: FileHandle, old: Stats | null, content: FileContent): Promise<void> {
  await writeFile(file, content)
  if (old) {
    // Only root may give a file away, but a member of its group may keep it in that group.
    // Some disks know neither owners nor permissions.
    await file
      .chown(old.uid, old.gid)
      .catch(() => file.chown(SAME_OWNER, old.gid))
      .catch(() => {})
    await file.chmod(old.mode & PERMISSIONS).catch(() => {})
  }
  await file.sync()
}

/** Makes a rename outlast a power cut. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

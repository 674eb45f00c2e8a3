import { constants } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { LIMITS } from '#core/limits'
import { DiskError, explainDiskError } from './disk-error'

const tooLarge = (name: string) =>
  new DiskError('read', name, `it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`)

/** Refuses a folder, a device or a pipe, and a file over the size limit, before reading any of it. */
export async function readRegularFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // Opening a pipe would otherwise wait for its writer.
    const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      const stats = await file.stat()
      if (stats.isDirectory()) throw new DiskError('read', path, 'it is a folder')
      if (!stats.isFile()) throw new DiskError('read', path, 'it is not a regular file')
      if (stats.size > LIMITS.fileBytes) throw tooLarge(path)
      const bytes = new Uint8Array(stats.size)
      let length = 0
      while (length < bytes.length) {
        const { bytesRead } = await file.read(bytes, length, bytes.length - length, length)
        if (bytesRead === 0) return bytes.slice(0, length)
        length += bytesRead
      }
      return bytes
    } finally {
      await file.close()
    }
  } catch (error) {
    throw explainDiskError(error, 'read', path)
  }
}

/** Reads a stream such as standard input, and gives up as soon as it passes the size limit. */
export async function readStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let length = 0
  try {
    for await (const chunk of stream) {
      length += chunk.length
      if (length > LIMITS.fileBytes) throw tooLarge(name)
      chunks.push(chunk)
    }
  } catch (error) {
    throw explainDiskError(error, 'read', name)
  }
  return Buffer.concat(chunks, length)
}

/** For a path typed on the command line, which may be a pipe: `<(…)` or /dev/stdin. */
export async function readFileOrPipe(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(() => null)
  if (!stats?.isFIFO()) return readRegularFile(path)
  return readStream((await open(path)).createReadStream(), path)
}

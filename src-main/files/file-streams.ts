import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { writeFileAtomic } from '#node/atomic-write'

/** Files that the editor writes piece by piece. Each appears whole, or not at all. */
export class FileStreams {
  private readonly streams = new Map<string, { chunks: PassThrough; written: Promise<void> }>()

  /** Resolves when the disk is ready for more, so that a fast writer cannot fill the memory. */
  async write(path: string, chunk: Uint8Array): Promise<void> {
    const { chunks, written } = this.streamTo(path)
    if (!chunks.write(chunk)) await Promise.race([written, once(chunks, 'drain')])
  }

  async keep(path: string): Promise<void> {
    const { chunks, written } = this.streamTo(path)
    this.streams.delete(path)
    chunks.end()
    await written
  }

  async discard(path: string): Promise<void> {
    const stream = this.streams.get(path)
    this.streams.delete(path)
    stream?.chunks.destroy()
    await stream?.written.catch(() => {})
  }

  async discardAll(): Promise<void> {
    await Promise.all([...this.streams.keys()].map((path) => this.discard(path)))
  }

  private streamTo(path: string) {
    if (!this.streams.has(path)) {
      const chunks = new PassThrough()
      const written = writeFileAtomic(path, chunks)
      // The next write or the end reports a failure.
      written.catch(() => {})
      this.streams.set(path, { chunks, written })
    }
    return this.streams.get(path)!
  }
}

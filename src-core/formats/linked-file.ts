import { InputError } from '../input-error'
import { fileExtension } from './file-name'
import { checkFileSize, inFile, tooMany } from './guards'
import { Source } from './source'
import { quote } from '../wording'

const EXTENSIONS = {
  level: ['.ldtkl'],
  tileset: ['.tsx', '.tsj', '.json'],
  template: ['.tx', '.tj', '.json'],
  image: ['.png'],
}
const MOST_LINKS = 1000

/** What a file may refer to: LDtk levels, and Tiled tilesets and templates, and images. */
export const LINKED_EXTENSIONS = [...new Set(Object.values(EXTENSIONS).flat())]

/** Whether a file may ask for this path. Whoever touches the disk should check it again. */
function isLinkablePath(path: string, extensions: readonly string[]): boolean {
  const isRelative = !/^\/|[\\:\p{Cc}]/u.test(path)
  return isRelative && extensions.includes(`.${fileExtension(path)}`)
}

/** The files that one file refers to. Together they may be as large as one file may. */
export class LinkedFiles {
  #count = 0
  #bytes = 0

  constructor(private readonly source: Source) {}

  /** @throws InputError if the link is not allowed, or its file is missing or has a fault. */
  read<T>(
    kind: keyof typeof EXTENSIONS,
    link: string,
    read: (linked: Source, subject: string) => T,
  ): T {
    const path = link.replaceAll('\\', '/')
    const subject = `the ${kind} ${quote(link)}`
    if (!isLinkablePath(path, EXTENSIONS[kind])) {
      throw new InputError(
        `${subject} must be a relative path to a ${EXTENSIONS[kind].join(' or ')} file`,
      )
    }
    if (++this.#count > MOST_LINKS) throw new InputError(tooMany('linked files', MOST_LINKS))
    checkFileSize(this.#bytes, 'the sum of the linked files')
    const bytes = this.source.options.readLinkedFile?.(path)
    if (!bytes)
      throw new InputError(`${subject} is missing, or is not a regular file that can be read`)
    this.#bytes += bytes.length
    return inFile(subject, () => read(new Source(bytes), subject))
  }
}

/** `readLinkedFile`, by promise. */
export type FetchLinkedFile = (path: string) => Promise<Uint8Array | null>

/** Gives a reader, which cannot wait, files that come by promise: it starts again for each. */
export class FetchedFiles {
  readonly #fetched = new Map<string, Uint8Array | null>()
  readonly #missing = new Set<string>()

  constructor(private readonly fetch: FetchLinkedFile) {}

  readonly read = (path: string): Uint8Array | null => {
    if (!this.#fetched.has(path)) this.#missing.add(path)
    return this.#fetched.get(path) ?? null
  }

  async settle<Result>(attempt: () => Result): Promise<Result> {
    for (;;) {
      this.#missing.clear()
      try {
        const result = attempt()
        if (this.#missing.size === 0) return result
      } catch (error) {
        if (this.#missing.size === 0) throw error
      }
      for (const path of this.#missing) this.#fetched.set(path, await this.fetch(path))
    }
  }
}

import { dirname, extname, resolve, win32 } from 'node:path'
import { DiskError, explainDiskError } from './disk-error'
import { readRegularFile } from './read-file'
import { realPath } from './real-path'

/** A root, a network share, a drive letter or a URL scheme. */
const isAbsolute = (link: string) => win32.isAbsolute(link) || /^[a-z][a-z0-9+.-]*:/i.test(link)

function refuseOtherKind(path: string, link: string, extensions: readonly string[]): void {
  if (extensions.includes(extname(path).toLowerCase())) return
  throw new DiskError('read', JSON.stringify(link), `it must be a ${extensions.join(' or ')} file`)
}

/** Where a link leads, if it may be followed at all. The disk is not touched. */
export function linkedPath(from: string, link: string, extensions: readonly string[]): string {
  if (isAbsolute(link) || link.includes('\0')) {
    throw new DiskError(
      'read',
      JSON.stringify(link),
      'a linked file must be named by a relative path',
    )
  }
  refuseOtherKind(link, link, extensions)
  return resolve(dirname(from), link.replaceAll('\\', '/'))
}

/**
 * Reads a file that the file at `from` refers to. A stranger may have written `link`, so it must
 * be relative, and lead to a regular file with one of `extensions` (such as ".ldtkl").
 */
export async function readLinkedFile(
  from: string,
  link: string,
  extensions: readonly string[],
): Promise<Uint8Array<ArrayBuffer>> {
  const target = await realPath(linkedPath(from, link, extensions)).catch((error) => {
    throw explainDiskError(error, 'read', JSON.stringify(link))
  })
  refuseOtherKind(target, link, extensions)
  return readRegularFile(target)
}

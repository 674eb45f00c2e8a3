import { InputError } from '#core/input-error'

export type DiskAction = 'read' | 'write'

const CAUSES: Record<string, string | Record<DiskAction, string>> = {
  EACCES: 'you do not have permission',
  EBUSY: 'another program has locked it',
  EDQUOT: 'your share of the disk is used up',
  EFBIG: 'the disk does not take a file of this size',
  EIO: 'the disk reported a fault',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links lead in a circle',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: { read: 'there is no such file', write: 'its folder does not exist' },
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is not a folder',
  EPERM: 'you do not have permission, or another program has locked it',
  EROFS: 'the disk is read-only',
  ETXTBSY: 'another program has locked it',
}

/** A file could not be read or written. The message names the file and the cause. */
export class DiskError extends InputError {
  override name = 'DiskError'

  constructor(action: DiskAction, path: string, cause: string) {
    super(`cannot ${action} ${path}: ${cause}`)
  }
}

export const errorCode = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | null)?.code

/** Puts the system's error into plain words. Any other error comes back as it is. */
export function explainDiskError(error: unknown, action: DiskAction, path: string): unknown {
  if (!(error instanceof Error) || !('syscall' in error)) return error
  const cause = CAUSES[errorCode(error) ?? ''] ?? error.message
  return new DiskError(action, path, typeof cause === 'string' ? cause : cause[action])
}

/** For `.catch`, where a missing file is no fault. */
export function nullIfMissing(error: unknown): null {
  if (errorCode(error) === 'ENOENT') return null
  throw error
}

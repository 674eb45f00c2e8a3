import { fileExtension } from './file-name'

/** What a file may refer to: LDtk levels, and Tiled tilesets and templates. */
export const LINKED_EXTENSIONS = ['.ldtkl', '.tsx', '.tsj', '.tx', '.tj', '.json']

/** Whether a file may ask for this path. Whoever touches the disk should check it again. */
export function isLinkablePath(path: string): boolean {
  const isRelative = !/^\/|[\\:\p{Cc}]/u.test(path)
  return isRelative && LINKED_EXTENSIONS.includes(`.${fileExtension(path)}`)
}

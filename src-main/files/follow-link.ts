import { isPng } from '#core/formats/image/png-chunks'
import { LINKED_EXTENSIONS } from '#core/formats/linked-file'
import { DiskError } from '#node/disk-error'
import { readLinkedFile } from '#node/linked-file'

/** A word that every Tiled tileset, Tiled template or LDtk level has. */
const TELLING_WORDS = ['tilewidth', '<template', '"template"', '"layerInstances"']

/**
 * The user did not choose a linked file, and .json or .tsx may be anything on the disk. So the
 * editor gets to see one only if its content is of the expected kind too.
 */
export async function followLink(
  from: string,
  link: string,
  extensions = LINKED_EXTENSIONS,
): Promise<Uint8Array> {
  const bytes = await readLinkedFile(from, link, extensions)
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const isImage = link.toLowerCase().endsWith('.png')
  if (isImage ? isPng(bytes) : TELLING_WORDS.some((word) => content.includes(word))) return bytes
  throw new DiskError(
    'read',
    JSON.stringify(link),
    isImage ? 'it is not a PNG image' : 'it is no tileset, template or level',
  )
}

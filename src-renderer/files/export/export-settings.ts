import type { Format, Writing } from '#core/formats/index'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { overlayColors } from '../../workspace/overlays/shown-overlay'
import { suggestedStem } from '../save'
import { mayTakeName, type Rewrite } from '../sources'
import { writeContent } from '../work/level-jobs'

export interface ExportSettings {
  format: Format
  withSolution: boolean
  withOverlay: boolean
  tileSize: number
}

const PICTURE_TYPES: Record<string, string> = { png: 'image/png', svg: 'image/svg+xml' }

/** The media type of a format that is a picture. */
export const pictureType = ({ id }: Format): string | undefined => PICTURE_TYPES[id]

export const hasTiles = ({ id }: Format): boolean => id === 'tmx' || id === 'tmj'

export const rewriteAs =
  ({ format, tileSize }: ExportSettings): Rewrite =>
  async (level) =>
    (await writeContent(level, format.id, { tileSize })).bytes

/** An answer sheet must not replace the puzzle, nor an export what it was made from. */
export async function suggestedName(
  document: LevelDocument,
  settings: ExportSettings,
): Promise<string> {
  const { format, withSolution } = settings
  const stem = suggestedStem(document) + (withSolution && pictureType(format) ? '-solution' : '')
  const [extension] = format.extensions
  const isFree = await mayTakeName(`${stem}.${extension}`, rewriteAs(settings))
  return `${stem}${isFree ? '' : '-export'}.${extension}`
}

export function writeExport(
  document: LevelDocument,
  { format, withSolution, withOverlay, tileSize }: ExportSettings,
  fileName: string,
  signal: AbortSignal,
): Promise<Writing> {
  const drawing = pictureType(format) && {
    solved: withSolution,
    overlay: withOverlay ? overlayColors(document) : undefined,
  }
  return writeContent(document.level, format.id, { fileName, tileSize, ...drawing }, signal)
}

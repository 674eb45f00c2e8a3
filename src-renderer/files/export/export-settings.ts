import type { Format, Writing } from '#core/formats/index'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { overlayColors } from '../../workspace/overlays/shown-overlay'
import { suggestedStem } from '../save'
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

/** An answer sheet has a name of its own, so that it does not replace the puzzle. */
export function suggestedName(
  document: LevelDocument,
  { format, withSolution }: ExportSettings,
): string {
  const suffix = withSolution && pictureType(format) ? '-solution' : ''
  return `${suggestedStem(document)}${suffix}.${format.extensions[0]}`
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

import type { Format } from '../format'
import { isPng } from '../image/png-chunks'
import { readLevelObject } from './read'
import { FORMAT_NAME } from './schema'
import { writeLevelFile } from './write'

/** A level file with a title above it, say. The reader will name the fault. */
const BROKEN_START = new RegExp(`format\\W{1,9}${FORMAT_NAME}`)

export const levelFile: Format = {
  id: 'level',
  label: 'Mazewright level',
  extensions: ['mazewright'],
  reader: {
    recognizes(source) {
      if (isPng(source.content)) return false
      if (!source.isJsonObject) return BROKEN_START.test(source.text.slice(0, 1000))
      const { json } = source
      // Rows of digits tell a level file that has lost its format from another program's cells.
      const hasRows = /^\[\s*"[01]+"/.test(json.get('cells')?.source.slice(0, 5000) ?? '')
      return hasRows || json.get('format')?.scalar === FORMAT_NAME
    },
    read: (source) => readLevelObject(source.json, source),
  },
  write: (level) => writeLevelFile(level),
}

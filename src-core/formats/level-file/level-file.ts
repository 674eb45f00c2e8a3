import type { Format } from '../format'
import { readLevelFile } from './read'
import { FORMAT_NAME } from './schema'
import { writeLevelFile } from './write'

const FORMAT_KEY = new RegExp(`format\\W{1,9}${FORMAT_NAME}`)

export const levelFile: Format = {
  id: 'level',
  label: 'Mazewright level',
  extensions: ['mazewright'],
  reader: {
    recognizes: (source) =>
      source.isJsonObject
        ? source.json.entries.has('cells') || source.json.get('format')?.scalar === FORMAT_NAME
        : // Broken at its very start, which the reader will explain.
          /^[^<]/.test(source.text) && FORMAT_KEY.test(source.text.slice(0, 1000)),
    read: readLevelFile,
  },
  write: writeLevelFile,
}

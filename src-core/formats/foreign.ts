// Files that are no level. Each is called what it is, before a reader finds some other fault in it.
import { InputError } from '../input-error'
import { listed, quote } from '../wording'
import type { JsonValue } from './json/json-value'
import type { Source } from './source'
import { take } from './text/lines'

const AS_PNG = 'of pictures only PNG is read, so save it as that'
const AS_TEXT = 'save the grid in it as CSV or plain text'

/** How a file begins, with a character for each byte; what it is; and what to do. */
const SIGNATURES: [RegExp, string, string][] = [
  [/^\xff\xd8\xff/, 'a JPEG image', AS_PNG],
  [/^GIF8[79]a/, 'a GIF image', AS_PNG],
  [/^RIFF.{4}WEBP/s, 'a WebP image', AS_PNG],
  [/^BM.{4}\0{4}/s, 'a BMP image', AS_PNG],
  [/^(?:II\*\0|MM\0\*)/, 'a TIFF image', AS_PNG],
  [/^\0.{3}ftyp(?:avif|hei[cx]|mif1)/s, 'an AVIF or HEIC image', AS_PNG],
  [/^8BPS\0/, 'a Photoshop image', AS_PNG],
  [/^\s*%PDF-\d/, 'a PDF document', 'save the page with the maze as a PNG image'],
  [/^PK\cC\cD/, 'a ZIP archive, or an Office document', `unpack it, or ${AS_TEXT}`],
  [/^\xd0\xcf.\xe0\xa1\xb1/s, 'an Office document', AS_TEXT],
  [/^\{\\rtf/, 'an RTF document', AS_TEXT],
  [/^[^ -~]\x8b/, 'a gzip archive', 'unpack it first'],
]
const SIGNATURE_BYTES = 16
const GRID_KEY = /grid|maze|map|rows|layout|board|matrix/i
const MOST_KEYS_BESIDE_A_GRID = 8

export function foreignKind(content: Uint8Array | string): { kind?: string; advice?: string } {
  const start =
    typeof content === 'string'
      ? content.slice(0, SIGNATURE_BYTES)
      : String.fromCharCode(...content.subarray(0, SIGNATURE_BYTES))
  const [, kind, advice] = SIGNATURES.find(([signature]) => signature.test(start)) ?? []
  return { kind, advice }
}

/** For JSON that no format has claimed. Its brackets and numbers would pass for a text maze. */
export function refuseUnknownJson(source: Source): void {
  const unknown = 'the file is JSON, but in no format that Mazewright reads'
  const known = 'a level file, a Tiled map or an LDtk project'
  if (/^\s*\[\s*\{\s*"[^"\n]*"\s*:/.test(source.text.slice(0, 500))) {
    throw new InputError(`${unknown} (${known}): it is a list of objects`)
  }
  if (!source.isJsonObject || isJustAGrid(source.json)) return
  const keys = listed([...source.json.entries.keys()].map(quote))
  throw new InputError(`${unknown} (${known}): ${keys ? `its keys are ${keys}` : 'it is empty'}`)
}

/** An array literal with a name, and at most its size and a position or two beside it. */
function isJustAGrid({ entries }: JsonValue): boolean {
  if (entries.size > MOST_KEYS_BESIDE_A_GRID) return false
  const large = [...entries].filter(
    ([, value]) => value.scalar === undefined && !/^\[[\d\s]+,[\d\s]+\]$/.test(value.source),
  )
  if (large.length !== 1) return false
  const [[key, grid]] = large
  if (!GRID_KEY.test(key) || !grid.isList) return false
  const rows = take(grid.items(), 3)
  const isRow = ({ scalar, source }: JsonValue) =>
    typeof scalar === 'string' || /^\[[\s,01]+\]$/.test(source)
  return rows.length > 1 && rows.every(isRow)
}

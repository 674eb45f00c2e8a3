// Damaged files of every format, for the quick property test and for `npm run fuzz`.
import fc from 'fast-check'
import { InputError } from '../../input-error'
import { isPng } from '../image/png-chunks'
import { READABLE_FORMATS, readLevel, WRITABLE_FORMATS, writeLevel } from '../index'
import { crc32 } from '../packing/checksums'
import type { ReadOptions } from '../reading'
import { fixture, POSTS, ROOMS, TERRAIN, WALK } from './examples'
import { drawnPng } from './pictures'
import { RING_MAPS } from './tiled-maps'

const vault = readLevel(fixture('version-1.mazewright')).level

/** Whole files, as Latin-1 so that a character is a byte. */
export const SAMPLES: Record<string, string> = Object.fromEntries(
  Object.entries({
    ...Object.fromEntries(
      WRITABLE_FORMATS.map(({ id }) => [id, writeLevel(vault, id, { cellSize: 4 }).bytes]),
    ),
    ...RING_MAPS,
    'Tiled with objects': fixture('cellar.tmx'),
    LDtk: fixture('keep.ldtk'),
    'Terrain with comments': TERRAIN,
    Walk: WALK,
    'titled text maze': `My maze\n5 7\n${ROOMS.join('\n')}\n\nS is the start`,
    'array literal': 'maze = [[1, 1, 1],\n [1, 0, "S"],\n [1, 0, 1]]',
    'thin walls': POSTS,
    underscores: ' _ _\n|_  |\n|_ _|',
    'Pac-Man': '%%%%%\n%P.G%\n%o .%\n%%%%%',
    'foreign PNG': drawnPng(ROOMS, (line) => (line % 2 ? 6 : 1), 2),
  }).map(([name, content]) => [name, Buffer.from(content).toString('latin1')]),
)

const PIECES = [
  ...'0 1 -1 0.5 4097 4294967296 1e999 null true "" [] {} "__proto__" constructor'.split(' '),
  ...'\n\r\t ,;"\'\\/<>&[]{}()#+|-_SEx\0\xff',
  ...['&#x110000;', '<!--', '<group>', '\n\n', '\xf0\x9f\x90\x89', 'x'.repeat(300)],
]

const edit = fc.record({
  kind: fc.constantFrom(
    'cut',
    'drop',
    'insert',
    'byte',
    'copy',
    'line',
    'word',
    'word',
    'value',
    'value',
  ),
  at: fc.noBias(fc.nat(1_000_000)),
  length: fc.integer({ min: 1, max: 255 }),
  piece: fc.constantFrom(...PIECES),
})
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never

const TARGETS = { line: /.*\n/g, word: /\w+/g, value: /-?\b\d+\b|"[^"]*"(?!:)|\[[^[\]]*\]/g }

function applyEdit(text: string, { kind, at, length, piece }: Edit): string {
  const splice = (start: number, count: number, insert: string) =>
    text.slice(0, start) + insert + text.slice(start + count)
  const start = at % (text.length + 1)
  if (kind === 'cut') return text.slice(0, start)
  if (kind === 'drop') return splice(start, length % 16, '')
  if (kind === 'insert') return splice(start, 0, piece)
  if (kind === 'byte') return splice(start, 1, String.fromCharCode(length))
  if (kind === 'copy') return splice(start, 0, text.slice(start, start + length))
  const matches = [...text.matchAll(TARGETS[kind])]
  const match = matches[at % matches.length]
  if (!match) return text
  return splice(match.index, match[0].length, kind === 'line' ? match[0].repeat(length % 3) : piece)
}

/** Lets damage to a PNG image get past its checksums. */
function mendChecksums(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at)
    if (end + 4 > png.length) return
    at = png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end)
  }
}

const options = fc.oneof(
  { weight: 3, arbitrary: fc.constant({}) },
  fc.record(
    {
      from: fc.constantFrom(...READABLE_FORMATS.map(({ id }) => id)),
      invert: fc.boolean(),
      wall: fc.constantFrom('#', '1', '', '0,missing'),
      layer: fc.constantFrom('Ground', '2', ''),
      level: fc.constantFrom<string | number>(2, 3, 0, 'Old'),
    },
    { requiredKeys: [] },
  ),
)

export interface DamagedFile {
  content: string
  options: ReadOptions
}

export const damagedFile = (sample: string): fc.Arbitrary<DamagedFile> =>
  fc.record({
    content: fc
      .array(edit, { minLength: 1, maxLength: 4 })
      .map((edits) => edits.reduce(applyEdit, sample)),
    options,
  })

/** Throws unless the file gives an InputError, or a level that can be saved and opened. */
export function checkDamagedFile({ content, options }: DamagedFile): void {
  const bytes = Buffer.from(content, 'latin1')
  if (isPng(bytes)) mendChecksums(bytes)
  let level
  try {
    // Whatever the file refers to is as damaged as itself.
    level = readLevel(bytes, { ...options, readLinkedFile: () => bytes }).level
  } catch (error) {
    if (error instanceof InputError) return
    throw error
  }
  readLevel(writeLevel(level).bytes)
}

// Cuts and changes text, or bytes held as Latin-1, as accidents and careless hands do.
import fc from 'fast-check'
import { InputError } from '../../input-error'
import { crc32 } from '../../checksums'

const PIECES = [
  ...'0 1 -1 0.5 4097 4294967296 1e999 null true "" [] {} "__proto__" constructor'.split(' '),
  ...'\n\r\t ,;"\'\\/<>&[]{}()#+|-_SEx\0\xff',
  ...['&#x110000;', '<!--', '<group>', '\n\n', '\xf0\x9f\x90\x89', 'x'.repeat(300)],
  ...'2 1000000 1000001 "wide" "patrol" "chase" "portals" "people" "red" {"x":0,"y":0}'.split(' '),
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
export function mendChecksums(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at)
    if (end + 4 > png.length) return
    at = png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end)
  }
}

export const damaged = (sample: string): fc.Arbitrary<string> =>
  fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => edits.reduce(applyEdit, sample))

/** Input to try, and a check that throws if the product mishandles it. */
export interface Trial {
  inputs: fc.Arbitrary<unknown>
  check(input: unknown): void
}

export const trial = <Input>(
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => void,
): Trial => ({
  inputs,
  check,
})

/** Null where `read` gives a clear error. */
export function unlessRefused<Result>(read: () => Result): Result | null {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

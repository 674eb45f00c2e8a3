import { expect, test } from 'vitest'
import { csvFile } from './csv-file'

async function piecesOf(chunks) {
  const pieces = []
  for await (const piece of csvFile(chunks)) pieces.push(piece)
  return pieces
}

test.each([
  [['name\n', 'Zoe\n'], 'name\nZoe\n'],
  [['name\n', 'Ann\n', 'Zoë\n', '迷路\n'], '\ufeffname\nAnn\nZoë\n迷路\n'],
  [[], ''],
])('only letters beyond ASCII bring a byte order mark: %j', async (chunks, text) => {
  expect((await piecesOf(chunks)).join('')).toBe(text)
})

test('a long table is not held whole', async () => {
  const lengths = (await piecesOf(Array(18).fill('1'.repeat(2 ** 20)))).map(({ length }) => length)
  expect(lengths).toEqual([0, 2 ** 24, 2 ** 20, 2 ** 20])
})

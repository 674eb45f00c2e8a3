/** Only a table of runs gets this long, and its first rows hold every name. */
const MOST_HELD = 2 ** 24

/**
 * The text of a CSV file. Excel takes it for UTF-8 only by a byte order mark, which trips up some
 * other readers, so a file that is all ASCII has none.
 */
export async function* csvFile(
  chunks: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<string> {
  // It lets the file be opened, so that a bad path is told at once.
  yield ''
  let held: string | null = ''
  for await (const chunk of chunks) {
    if (held === null) {
      yield chunk
      continue
    }
    held += chunk
    const needsMark = /\P{ASCII}/u.test(chunk)
    if (!needsMark && held.length < MOST_HELD) continue
    yield needsMark ? `\ufeff${held}` : held
    held = null
  }
  if (held) yield held
}

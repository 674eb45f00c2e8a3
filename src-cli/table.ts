import { escapeUnprintable } from '#core/text/escape'

/** Rows as lines, in columns that line up. */
export function tableLines(rows: readonly (readonly string[])[]): string[] {
  const safeRows = rows.map((row) => row.map(escapeUnprintable))
  const widths = safeRows[0].map((_, column) =>
    safeRows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  )
  return safeRows.map((row) =>
    row
      .map((text, column) => text.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  )
}

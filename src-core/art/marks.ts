import { byKind, KINDS } from '../mechanics/kinds'
import { remember } from '../remember'
import { line, type Figure } from '../sprites/figure'
import type { Art } from '../sprites/sprite'

const MARKS = {
  ...byKind((kind) => KINDS[kind].art),
  gold: { mark: (color) => [{ path: 'M9 9h14v14H9z', fill: color }], color: '#e9b52a' },
  grave: { mark: (color) => [line('M5 5l22 22M27 5L5 27', color, 6)], color: '#8a90a0' },
} satisfies Record<string, Pick<Art, 'mark' | 'color'>>

export type MarkName = keyof typeof MARKS

export const MARK_COLORS = Object.fromEntries(
  Object.entries(MARKS).map(([name, { color }]) => [name, color]),
) as Record<MarkName, string>

/** The fewest pixels across a cell for a mark, and for a sprite. */
export const LEAST_CELL = { marks: 6, sprites: 12 }

const marks = remember((name: MarkName) =>
  remember((color: string) =>
    remember((facing: string): Figure => ({ shapes: MARKS[name].mark(color, facing) })),
  ),
)

export const markOf = (name: MarkName, color = MARK_COLORS[name], facing = ''): Figure =>
  marks(name)(color)(facing)

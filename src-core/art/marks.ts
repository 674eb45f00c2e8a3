// For small cells: shapes that differ in a few pixels, so that color is not the only sign.
import type { ThingKind } from '../mechanics/kinds'
import { circle, line, solid, type Figure, type Shape } from '../sprites/figure'
import { remember } from '../remember'

const mark = (path: string) => (color: string) => [solid(path, color, 2.5)]

const MARKS = {
  heroes: mark(circle(16, 16, 14)),
  monsters: mark('M16 1l15.5 29H.5z'),
  exits: mark('M1 1h30v30h-9V13H10v18H1z'),
  items: mark('M16 1l12 15-12 15L4 16z'),
  doors: (color: string) => [...mark('M1 1h30v30H1z')(color), line('M16 11v10', '#1b1f2a', 8)],
  traps: mark('M1 30V12l7.5 10L16 12l7.5 10L31 12v18z'),
  portals: (color: string) => [line(circle(16, 16, 12), color, 7)],
  gold: (color: string) => [{ path: 'M9 9h14v14H9z', fill: color }],
  grave: (color: string) => [line('M5 5l22 22M27 5L5 27', color, 6)],
} satisfies Record<ThingKind | 'gold' | 'grave', (color: string) => Shape[]>

export type MarkName = keyof typeof MARKS

/** Of each mark, and of a cell too small even for that. */
export const MARK_COLORS: Record<MarkName, string> = {
  heroes: '#3d8bf2',
  monsters: '#de4a55',
  exits: '#22a877',
  items: '#e26bd0',
  doors: '#b9793d',
  traps: '#f07f2e',
  portals: '#9a6cf0',
  gold: '#e9b52a',
  grave: '#8a90a0',
}

/** The fewest pixels across a cell for a mark, and for a sprite. */
export const LEAST_CELL = { marks: 6, sprites: 12 }

const marks = remember((name: MarkName) =>
  remember((color: string): Figure => ({ shapes: MARKS[name](color) })),
)

export const markOf = (name: MarkName, color = MARK_COLORS[name]): Figure => marks(name)(color)

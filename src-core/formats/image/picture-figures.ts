import { describeThing } from '../../art/describe'
import type { Figure } from '../../sprites/figure'
import { goldFigure } from '../../art/figure-of'
import { LEAST_CELL, markOf, type MarkName } from '../../art/marks'
import { FAINT, standingAtStart } from '../../art/standing'
import { isPlain } from '../../art/terrain'
import { thingFigure, thingMark } from '../../art/thing-figure'
import type { Level, ThingKind } from '../../level/level'
import { stepsApart, type Position } from '../../maze/cell'

export interface Placed extends Position {
  kind: MarkName
  figure: Figure
  /** Less than 1 for what is absent at the start. */
  opacity?: number
  describe?(): string
}

/** Whether walls and floor are drawn as tiles, and not in a color each. */
export const hasTiles = ({ look }: Level, size: number): boolean =>
  !isPlain(look) && size >= LEAST_CELL.sprites

/** What stands on a level of these kinds, and gold with the items, as it looks in cells of `size` pixels. */
export function forEachFigure(
  level: Level,
  size: number,
  kinds: readonly ThingKind[],
  visit: (placed: Placed) => void,
  withGold = true,
): void {
  const hasRoom = size >= LEAST_CELL.sprites
  const { maze, gold } = level.terrain
  const standing = standingAtStart(level)
  for (const kind of kinds) {
    for (let index = 0; withGold && kind === 'items' && index < gold.length; index++) {
      if (!gold[index] || !maze.cells[index]) continue
      const figure = hasRoom ? goldFigure(gold[index]) : markOf('gold')
      visit({ ...maze.positionOf(index), kind: 'gold', figure })
    }
    for (const thing of level.things(kind)) {
      const figure = hasRoom ? thingFigure(level, thing, standing) : thingMark(level, thing)
      const opacity = standing.isThere(thing) ? 1 : FAINT
      visit({ x: thing.x, y: thing.y, kind, figure, opacity, describe: () => describeThing(thing) })
    }
  }
}

/** A path, cut where it leaps through a portal. */
export function walksOf(cells: readonly Position[]): Position[][] {
  const walks: Position[][] = []
  cells.forEach((to, step) => {
    const from = cells[step - 1]
    if (from && stepsApart(from, to) <= 1) walks.at(-1)!.push(to)
    else walks.push([to])
  })
  return walks
}

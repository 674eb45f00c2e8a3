import type { Position } from '#core/maze/cell'
import { counted } from '#core/wording'
import { pixelsOf } from '#drawing/frame'
import { forEachVisible } from '#drawing/things'
import { CLEAR, type Overlay } from '../../workspace/overlays/overlay'
import { SCALES } from '../../workspace/overlays/scales'
import type { Odds } from './odds'
import { formatShare } from './wording'

/** The chance that each pile and item is taken, and each door unlocked. */
export function foundOverlay({ report: { runs, cells }, size, level }: Odds): Overlay {
  const { items, doors } = level
  const { gold } = level.terrain
  const chance = (cell: number) => Math.min(1, cells!.collected[cell] / runs)
  const cellsOf = (things: readonly Position[]) =>
    new Set(things.map(({ x, y }) => y * size.width + x))
  const [withItems, withDoors] = [cellsOf(items), cellsOf(doors)]
  const hasMore = items.length + doors.length > 0
  function deedAt(cell: number): string | null {
    if (gold[cell] > 0) return 'collected'
    if (!hasMore) return null
    return withItems.has(cell) ? 'taken' : withDoors.has(cell) ? 'unlocked' : null
  }
  return {
    size,
    scale: SCALES.opposed,
    ends: ['0%', '100%'],
    summary: hasMore ? 'of runs take or unlock it' : 'of runs collect the pile',
    shadeAt: (cell) => (deedAt(cell) ? chance(cell) : CLEAR),
    describe(cell) {
      const deed = deedAt(cell)
      if (!deed) return null
      if (chance(cell) === 0) return `not ${deed} in ${counted(runs, 'run')}`
      return `${deed} in ${formatShare(chance(cell))} of runs`
    },
    // A door hides its cell, so its color shows around it.
    decorate(frame, colors) {
      const { context } = frame
      context.lineWidth = frame.cell / 4
      forEachVisible(frame, frame.detail === 'dots' ? [] : doors, ({ x, y }) => {
        context.strokeStyle = colors[Math.round(chance(y * size.width + x) * (colors.length - 1))]
        context.strokeRect(...pixelsOf(frame, x, y))
      })
    },
  }
}

import type { Change } from '#core/edit/change'
import { moveThings } from '#core/edit/place'
import type { Gesture, ToolInput } from '../canvas/tool'

/**
 * Drags the selected things without their cells. They wait where all of them last could stand.
 * `first` is applied before the drag and belongs to the same edit, as placing a thing does.
 */
export function dragThings(
  { document, cell: start }: ToolInput,
  label = 'Move',
  first: Change[] = [],
): Gesture {
  let moves: Change[] = []
  document.apply(first)
  return {
    move({ cell }) {
      document.rollBack()
      document.apply(first)
      const by = { x: cell.x - start.x, y: cell.y - start.y }
      moves = moveThings(document.level, document.state.selectedIds, by) ?? moves
      document.apply(moves)
    },
    finish: () => document.commit(label),
  }
}

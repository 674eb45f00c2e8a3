import type { Change } from '#core/edit/change'
import { moveProblem, moveThings } from '#core/edit/place'
import type { Gesture, ToolInput } from '../../workspace/canvas/tool'
import { refused } from './actions'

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
  let problem: string | null = null
  document.apply(first)
  return {
    move({ cell }) {
      document.rollBack()
      document.apply(first)
      const by = { x: cell.x - start.x, y: cell.y - start.y }
      const { level, state } = document
      const next = moveThings(level, state.selectedIds, by)
      problem = next ? null : moveProblem(level, state.selectedIds, by)
      moves = next ?? moves
      document.apply(moves)
    },
    finish() {
      document.commit(label)
      refused(problem)
    },
  }
}

import type { Change } from '#core/edit/change'
import { moveProblem, moveThings } from '#core/edit/place'
import { refused } from '../../ui/notices'
import type { Gesture, ToolInput } from '../../workspace/canvas/tool'
import { drawJoint, join, jointByDrop, type Joint } from '../wires/joining'

/**
 * Drags the selected things without their cells. They wait where all of them last could stand.
 * `first` is applied before the drag and belongs to the same edit, as placing a thing does.
 * One that cannot stand on what it is dropped on, but can be wired to it, stays and is wired.
 */
export function dragThings(
  { document, cell: start }: ToolInput,
  label = 'Move',
  first: Change[] = [],
): Gesture {
  let moves: Change[] = []
  let problem: string | null = null
  let joint: Joint | null = null
  document.apply(first)
  return {
    move({ cell }) {
      document.rollBack()
      document.apply(first)
      const by = { x: cell.x - start.x, y: cell.y - start.y }
      const { level, state } = document
      const next = moveThings(level, state.selectedIds, by)
      joint = next ? null : jointByDrop(document, cell)
      if (joint) return
      problem = next ? null : moveProblem(level, state.selectedIds, by)
      moves = next ?? moves
      document.apply(moves)
    },
    draw: (frame) => joint && drawJoint(frame, joint),
    finish() {
      document.commit(label)
      if (joint) join(document, joint)
      else refused(problem)
    },
  }
}

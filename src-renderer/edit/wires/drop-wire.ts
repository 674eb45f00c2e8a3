import { placeProblem } from '#core/edit/place'
import type { Position } from '#core/maze/cell'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { jointTo, type Joint } from './joining'

/** To drop a lever on a gate, where it cannot stand, can only mean that it should open it. */
export function jointByDrop(document: LevelDocument, cell: Position): Joint | null {
  const { level, state } = document
  const [thing] = state.selectedIds.size === 1 ? document.selectedThings : []
  const joint = thing && placeProblem(level, thing.kind, cell) && jointTo(level, thing, cell)
  if (!joint) return null
  const isSwitch = joint.sender.kind === 'levers' || joint.sender.kind === 'plates'
  return isSwitch || joint.hearer.kind === 'gates' ? joint : null
}

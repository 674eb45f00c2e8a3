import { landingProblem } from '#core/edit/links'
import { updateThings } from '#core/edit/place'
import type { Portal } from '#core/level/things'
import { isSameCell, type Position } from '#core/maze/cell'
import { atOnce } from '#core/work'
import { refused } from '../../ui/notices'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { Frame } from '#drawing/frame'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_VIEWS } from '../kinds/kinds'
import { drawLink } from '../../workspace/canvas/draw-arrow'
import { stepOptions } from '../../workspace/canvas/step-options'
import { stackAt } from '../../workspace/canvas/thing-at'

/** The arrow to the pointer, red where it is refused. */
export function drawAim(frame: Frame, from: Position, to: Position, problem: string | null): void {
  const { accent, monster } = frame.palette
  drawLink(frame, from, to, { color: problem ? monster : accent, isStrong: true, head: true })
}

/** The selected portal, if the ring at the end of its arrow is all there is to grab on `cell`. */
export function portalAimedAt(document: LevelDocument, cell: Position): Portal | undefined {
  const portal = document.onlySelected('portals')
  const isFree = stackAt(document.level, cell).length === 0
  return portal && isFree && isSameCell(portal.to, cell) ? portal : undefined
}

export function dragAim({ document, cell }: ToolInput, portal: Portal, done = () => {}): Gesture {
  const { level } = document
  return {
    move: (input) => (cell = input.cell),
    draw: (frame) => drawAim(frame, portal, cell, landingProblem(level, cell)),
    finish() {
      if (refused(landingProblem(level, cell))) return
      const aim = (old: Portal) => (isSameCell(old.to, cell) ? old : old.with({ to: cell }))
      document.edit('Aim portal', atOnce(updateThings(level, 'portals', new Set([portal.id]), aim)))
      done()
    },
  }
}

export const aimTool: Tool = {
  id: 'aim',
  label: 'Aim Portal',
  icon: KIND_VIEWS.portals.icon,
  order: 0,
  hint: 'Page Up and Page Down change the floor. Esc cancels.',
  options: stepOptions('Click where it leads.', 'edit.endPlacing', 'Cancel'),
  press(input) {
    const portal = input.document.onlySelected('portals')
    const end = () => (useCanvas().temporaryTool = null)
    if (portal && !input.secondary) return dragAim(input, portal, end)
    return end()
  },
  preview(frame, cell, document) {
    const portal = document.onlySelected('portals')
    if (portal) drawAim(frame, portal, cell, landingProblem(frame.level, cell))
  },
}

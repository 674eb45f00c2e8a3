import { removeWires } from '#core/edit/wires'
import type { AnyThing } from '#core/level/level'
import { canHear, canSend, heardBy, sentBy } from '#core/level/wired'
import { isSameCell, type Position } from '#core/maze/cell'
import type { Frame } from '#drawing/frame'
import { Cable } from '@lucide/vue'
import { refused } from '../../ui/notices'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawLink } from '../../workspace/canvas/draw-arrow'
import { offersPuzzles } from '../palette/puzzle-tools'
import { stackAt } from '../../workspace/canvas/thing-at'
import { drawJoint, join, jointTo } from './joining'
import { heldEnd, looseEnd } from './loose-end'
import WireOptions from './WireOptions.vue'

const SENDERS = 'a plate, lever, monster, item or sign'

export const isWired = (thing: AnyThing): boolean => sentBy(thing) + heardBy(thing) !== ''

/** A selected one, or else the top sender, or else the top hearer. */
function endAt({ level, state }: LevelDocument, cell: Position): AnyThing | undefined {
  const ends = stackAt(level, cell).filter((thing): boolean => canSend(thing) || canHear(thing))
  return ends.find(({ id }) => state.selectedIds.has(id)) ?? ends.find(canSend) ?? ends[0]
}

export function unwire(document: LevelDocument, things: readonly AnyThing[]): void {
  const wired = things.filter(isWired)
  const changes = removeWires(document.level, wired.filter(canSend), wired.filter(canHear))
  document.edit('Remove wires', changes)
}

function drawTo(frame: Frame, from: AnyThing, cell: Position, isOpposite = false): void {
  const joint = jointTo(frame.level, from, cell, looseEnd.value?.mayBeSelf)
  if (joint) drawJoint(frame, joint, isOpposite)
  else drawLink(frame, from, cell, { color: frame.palette.accent, isStrong: false, head: true })
}

function dragWire(first: ToolInput, from: AnyThing): Gesture {
  const { document } = first
  const wasHeld = heldEnd(document) !== undefined
  let { cell, shift } = first
  let hasMoved = false
  return {
    move(input) {
      ;({ cell, shift } = input)
      hasMoved ||= !isSameCell(cell, first.cell)
    },
    draw: (frame) => drawTo(frame, from, cell, shift),
    finish() {
      const { id } = from
      const mayBeSelf = looseEnd.value?.mayBeSelf
      looseEnd.value = null
      if (!wasHeld && !hasMoved) {
        if (canSend(from)) looseEnd.value = { id }
        return
      }
      const joint = jointTo(document.level, from, cell, mayBeSelf)
      if (joint) return join(document, joint, shift)
      if (isSameCell(from, cell)) return
      const end = canSend(from)
        ? 'a gate, or on what it summons, such as a monster or an item'
        : SENDERS
      refused(`end the wire on ${end}`)
    },
  }
}

export const wireTool: Tool = {
  id: 'wire',
  label: 'Wire',
  icon: Cable,
  keys: ['W'],
  order: 500,
  isListed: () => offersPuzzles.value,
  hint: 'Drag, or click both ends. Drawing a wire again flips it. The right button removes.',
  options: WireOptions,
  cursor: (document, cell) => (endAt(document, cell) ? 'pointer' : 'crosshair'),

  press(input) {
    const { document, cell, secondary } = input
    const held = heldEnd(document)
    if (held) return secondary ? (looseEnd.value = null) : dragWire(input, held)
    if (secondary) {
      const wired = stackAt(document.level, cell).find(isWired)
      if (wired) unwire(document, [wired])
      else refused('there is no wired thing here')
      return null
    }
    const end = endAt(document, cell)
    if (!end) {
      refused(`start a wire on ${SENDERS}`)
      return null
    }
    document.takeHold(end)
    return dragWire(input, end)
  },

  preview(frame, cell, document) {
    const from = heldEnd(document) ?? endAt(document, cell)
    if (from) drawTo(frame, from, cell)
  },
}

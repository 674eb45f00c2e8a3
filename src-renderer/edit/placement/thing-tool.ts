import { isGround } from '#core/edit/ground'
import { makeWay, newPlaceProblem } from '#core/edit/make-way'
import { roomProblem } from '#core/edit/place'
import { isPuzzleKind } from '#core/level/is-puzzle'
import { KINDS } from '#core/mechanics/kinds'
import type { AnyThing, ThingKind } from '#core/level/level'
import { isSameCell } from '#core/maze/cell'
import { capitalize } from '#core/wording'
import { h } from 'vue'
import { drawFigure } from '#drawing/sprites'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_ORDER, KIND_VIEWS } from '../kinds/kinds'
import { refused } from '../../ui/notices'
import { remove } from './actions'
import { dragThings } from './drag-things'
import { addNewThings, newThing, presetFigure, presetProblem } from './new-thing'
import { isBasic, usePalette } from '../palette/palette-store'
import PresetOptions from './PresetOptions.vue'
import { offersPuzzles } from '../palette/puzzle-tools'
import { stackAt, topOfKind } from '../../workspace/canvas/thing-at'

function grab(input: ToolInput, thing: AnyThing): Gesture | null {
  const { document } = input
  if (input.ctrl) {
    document.toggleSelected(thing)
    return null
  }
  document.takeHold(thing)
  return dragThings(input)
}

function place(input: ToolInput, kind: ThingKind): Gesture | null {
  const { document, cell } = input
  const { level } = document
  if (!level.maze.contains(cell.x, cell.y)) return null
  const thing = newThing(document, kind, cell)
  const problem = newPlaceProblem(level, kind, cell)
  if (refused(problem ?? roomProblem(level, kind, 1) ?? presetProblem(level, thing))) return null
  const changes = [...makeWay(level, kind, cell), ...addNewThings(level, [thing])]
  const drag = dragThings(input, `Add ${KINDS[kind].one}`, changes)
  document.select([thing])
  return drag
}

/** On a thing of another kind, a click shares its cell and a drag moves it. */
function placeOrGrab(input: ToolInput, kind: ThingKind, other: AnyThing): Gesture {
  let drag: Gesture | null | undefined
  return {
    move(next) {
      if (drag === undefined && !isSameCell(next.cell, other)) drag = grab(input, other)
      drag?.move(next)
    },
    draw: (frame) => drag?.draw?.(frame),
    finish: () => (drag === undefined ? place(input, kind) : drag)?.finish(),
  }
}

export const presetOptions =
  (kind?: ThingKind) =>
  ({ document }: { document: LevelDocument }) =>
    h(PresetOptions, { document, kind })

export function thingTool(kind: ThingKind): Tool {
  const { icon, key } = KIND_VIEWS[kind]
  const { one } = KINDS[kind]
  return {
    id: one,
    label: capitalize(one),
    icon,
    keys: key ? [key] : [],
    order: (isBasic(kind) ? 310 : isPuzzleKind(kind) ? 510 : 410) + KIND_ORDER.indexOf(kind),
    isListed: () => !isPuzzleKind(kind) || offersPuzzles.value,
    hint: 'Click to place, drag to move. The right button removes.',
    options: presetOptions(kind),
    cursor: ({ level }, cell) => (topOfKind(level, kind, cell) ? 'move' : 'crosshair'),

    press(input) {
      const { document, cell } = input
      const same = topOfKind(document.level, kind, cell)
      if (input.secondary) {
        if (same) remove(document, kind, [same])
        else refused(`there is no ${one} here to remove`)
        return null
      }
      if (same) return grab(input, same)
      const [other] = stackAt(document.level, cell)
      return other && !isGround(other.kind) ? placeOrGrab(input, kind, other) : place(input, kind)
    },

    preview(frame, cell) {
      const { level } = frame
      const isRefused = newPlaceProblem(level, kind, cell)
      if (frame.detail === 'dots' || isRefused || topOfKind(level, kind, cell)) return
      frame.context.globalAlpha = 0.55
      const preset = usePalette().picked(level.types, kind)
      drawFigure(frame, presetFigure(kind, preset, level.heroes), cell.x, cell.y)
    },
  }
}

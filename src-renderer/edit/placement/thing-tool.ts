import { paint } from '#core/edit/paint'
import { placeProblem, roomProblem } from '#core/edit/place'
import { KINDS } from '#core/mechanics/kinds'
import type { AnyThing, Level, ThingKind } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { Region } from '#core/maze/region'
import { h, type FunctionalComponent } from 'vue'
import { drawFigure } from '#drawing/sprites'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_ORDER, KIND_VIEWS } from '../kinds/kinds'
import { capitalize } from '../../ui/notices'
import { refused, remove } from './actions'
import { dragThings } from './drag-things'
import { addNewThings, newThing, presetFigure, valuesProblem } from './new-thing'
import { isBasic, usePalette } from './palette-store'
import PresetOptions from './PresetOptions.vue'
import { stackAt, topOfKind } from './thing-at'

function grab(input: ToolInput, thing: AnyThing): Gesture | null {
  const { document } = input
  if (input.ctrl) {
    document.toggleSelected(thing)
    return null
  }
  // The things of a selected room were not picked one by one, so they stay behind.
  const { region, selectedIds } = document.state
  if (!region.isEmpty || !selectedIds.has(thing.id)) document.select([thing])
  return dragThings(input)
}

/** A door is put straight into a wall. */
const opensWall = ({ maze }: Level, kind: ThingKind, { x, y }: Position) =>
  kind === 'doors' && maze.contains(x, y) && !maze.isOpen(x, y)

function place(input: ToolInput, kind: ThingKind): Gesture | null {
  const { document, cell } = input
  const { level } = document
  if (!level.maze.contains(cell.x, cell.y)) return null
  const thing = newThing(document, kind, cell)
  const problem = opensWall(level, kind, cell) ? null : placeProblem(level, kind, cell)
  if (refused(problem ?? roomProblem(level, kind, 1) ?? valuesProblem(level, thing))) return null
  const opening = paint(level, Region.fromCells([cell]), { type: 'floor' })
  const changes = [...opening, ...addNewThings(level, [thing])]
  const drag = dragThings(input, `Add ${KINDS[kind].one}`, changes)
  document.select([thing])
  return drag
}

/** On a thing of another kind, a click shares its cell and a drag moves it. */
function placeOrGrab(input: ToolInput, kind: ThingKind, other: AnyThing): Gesture {
  let drag: Gesture | null | undefined
  return {
    move(next) {
      if (drag === undefined && (next.cell.x !== other.x || next.cell.y !== other.y))
        drag = grab(input, other)
      drag?.move(next)
    },
    finish: () => (drag === undefined ? place(input, kind) : drag)?.finish(),
  }
}

export function presetOptions(kind?: ThingKind) {
  const bar: FunctionalComponent<{ document: LevelDocument }> = ({ document }) =>
    h(PresetOptions, { document, kind })
  bar.props = ['document']
  return bar
}

export function thingTool(kind: ThingKind): Tool {
  const { icon, key } = KIND_VIEWS[kind]
  const { one } = KINDS[kind]
  return {
    id: one,
    label: capitalize(one),
    icon,
    keys: key ? [key] : [],
    order: (isBasic(kind) ? 310 : 410) + KIND_ORDER.indexOf(kind),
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
      return other ? placeOrGrab(input, kind, other) : place(input, kind)
    },

    preview(frame, cell) {
      const { level } = frame
      const isRefused = placeProblem(level, kind, cell) && !opensWall(level, kind, cell)
      if (frame.detail === 'dots' || isRefused || topOfKind(level, kind, cell)) return
      frame.context.globalAlpha = 0.55
      const preset = usePalette().picked(level.types, kind)
      drawFigure(frame, presetFigure(kind, preset, level.heroes), cell.x, cell.y)
    },
  }
}

import { isGround } from '#core/edit/ground'
import type { AnyThing } from '#core/level/level'
import { isSameCell, type Position } from '#core/maze/cell'
import { flood } from '#core/maze/flood'
import { Region } from '#core/maze/region'
import { rectBetween } from '#core/maze/shapes'
import { SquareDashedMousePointer, WandSparkles } from '@lucide/vue'
import { isLarge } from '../../workspace/background/work-size'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { editInWorker } from '../long-edits/long-edit'
import { outlineRegion, tintRegion } from '../painting/draw-region'
import { drawSizeLabel } from '../painting/draw-size-label'
import { hoveredFlood } from '../painting/hovered-flood'
import { dragAim, portalAimedAt } from '../placement/aim-portal'
import { dragThings } from '../placement/drag-things'
import { stackAt } from '../../workspace/canvas/thing-at'
import { dragRegion } from './drag-region'
import {
  announceSelection,
  hasRegion,
  selectMode,
  selectRegion,
  type SelectMode,
} from './select-region'
import SelectOptions from './SelectOptions.vue'

function modeOf({ shift, ctrl, alt, secondary }: ToolInput): SelectMode {
  // The keyboard's Alt+Enter arrives as the right button.
  if (ctrl || alt || secondary) return 'subtract'
  return shift ? 'add' : selectMode.value
}

function combineSelection(document: LevelDocument, picked: Region, mode: SelectMode): void {
  const { region } = document.state
  if (mode === 'replace') selectRegion(document, picked)
  else selectRegion(document, mode === 'add' ? region.union(picked) : region.subtract(picked))
  announceSelection(document)
}

/** Of the things on a cell, a selected one, or else the one drawn on top. */
function thingAt({ level, state }: LevelDocument, cell: Position): AnyThing | undefined {
  const things = stackAt(level, cell)
  return things.find(({ id }) => state.selectedIds.has(id)) ?? things[0]
}

/** A click picks the thing on a cell, unless there is a region to add the cell to or take it from. */
function click(document: LevelDocument, cell: Position, mode: SelectMode): void {
  if (mode === 'replace') selectRegion(document, Region.EMPTY)
  const thing = hasRegion(document) ? undefined : thingAt(document, cell)
  if (thing) {
    const others = document.selectedThings.filter((other) => other !== thing)
    document.select(mode === 'subtract' ? others : [...others, thing])
  } else if (mode !== 'replace') combineSelection(document, Region.fromCells([cell]), mode)
}

function marquee({ document, cell: start }: ToolInput, mode: SelectMode): Gesture {
  let end: Position | null = null
  const picked = (to: Position) => Region.fromRect(rectBetween(start, to)).within(document.level)
  return {
    move({ cell }) {
      if (end || !isSameCell(cell, start)) end = cell
    },
    draw(frame) {
      const region = end ? picked(end) : Region.EMPTY
      if (region.isEmpty) return
      tintRegion(frame, region, frame.palette[mode === 'subtract' ? 'monster' : 'accent'], 0.2)
      outlineRegion(frame, region, 1)
      drawSizeLabel(frame, region.bounds)
    },
    finish: () =>
      end ? combineSelection(document, picked(end), mode) : click(document, start, mode),
  }
}

/** The menu acts on the selection, so a press outside it first selects what is there. */
function contextMenu({ document, cell }: ToolInput): void {
  const thing = thingAt(document, cell)
  const { region, selectedIds } = document.state
  if (thing && !selectedIds.has(thing.id) && !region.contains(cell.x, cell.y))
    document.select([thing])
}

const select: Tool = {
  id: 'select',
  label: 'Select',
  icon: SquareDashedMousePointer,
  keys: ['R'],
  order: 200,
  hint: 'Drag to select, or to move what is selected. Shift adds, Ctrl subtracts.',
  options: SelectOptions,
  contextMenu,
  cursor(document, cell) {
    const canGrab =
      document.state.region.contains(cell.x, cell.y) ||
      thingAt(document, cell) ||
      portalAimedAt(document, cell)
    return canGrab && selectMode.value === 'replace' ? 'move' : 'crosshair'
  },
  press(input) {
    const { document, cell } = input
    const mode = modeOf(input)
    if (mode !== 'replace') return marquee(input, mode)
    if (document.state.region.contains(cell.x, cell.y)) {
      return dragRegion(input, () => click(document, cell, mode))
    }
    const aimed = portalAimedAt(document, cell)
    if (aimed) return dragAim(input, aimed)
    const thing = thingAt(document, cell)
    // A drag across ice selects cells, as it does across floor. A click still picks the ice.
    const isPassedOver = thing && isGround(thing.kind) && !document.state.selectedIds.has(thing.id)
    if (!thing || isPassedOver) return marquee(input, mode)
    document.takeHold(thing)
    return dragThings(input)
  },
}

function selectConnected(document: LevelDocument, { x, y }: Position, mode: SelectMode): void {
  const { level } = document
  if (!isLarge(level.maze.cells.length))
    return combineSelection(document, flood(level.maze, { x, y }), mode)
  void editInWorker(
    document,
    'Selecting',
    (jobs) => jobs.flood({ x, y }),
    (spans) => combineSelection(document, new Region(spans), mode),
  )
}

const wand: Tool = {
  id: 'wand',
  label: 'Select Connected',
  icon: WandSparkles,
  keys: ['Shift+R'],
  order: 210,
  hint: 'Click floor or wall to select all that hangs together. Shift adds, Ctrl subtracts.',
  options: SelectOptions,
  contextMenu,
  press(input) {
    const { document, cell } = input
    const mode = modeOf(input)
    if (mode === 'replace' && document.state.region.contains(cell.x, cell.y)) {
      return dragRegion(input, () => selectConnected(document, cell, mode))
    }
    selectConnected(document, cell, mode)
    return null
  },
  preview: (frame, cell, document) =>
    tintRegion(frame, hoveredFlood(document, cell), frame.palette.accent, 0.1),
}

export const selectTools = [select, wand]

import type { Change } from '#core/edit/change'
import type { Float } from '#core/edit/float'
import { keepOnLevel, renewFragment, type Fragment } from '#core/edit/fragment'
import { pasteThings, pasteThingsProblem } from '#core/edit/loose-things'
import { relinked } from '#core/edit/origin'
import { allThings, type Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { Region } from '#core/maze/region'
import { counted } from '#core/wording'
import type { Work } from '#core/work'
import { ClipboardPaste } from '@lucide/vue'
import { shallowRef } from 'vue'
import { sizeOf } from '../../workspace/background/work-size'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { Frame } from '#drawing/frame'
import type { Tool } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { underWay, type WorkUnderWay } from '../../workspace/documents/under-way'
import { pace } from '../long-edits/long-edit'
import { announce, notify, refused } from '../../ui/notices'
import { drawFragment } from './draw-fragment'
import { editFloat } from './floating'
import PasteOptions from './PasteOptions.vue'
import { announceSelection } from './select-region'

/** What follows the pointer while `isPasting`. */
export const pasted = shallowRef<Fragment | null>(null)

/** A large paste that has been put down. Once it has landed, stopping it does nothing. */
let landing: WorkUnderWay | undefined

export const isPasting = (): boolean => useCanvas().temporaryTool === pasteTool

export function startPaste(document: LevelDocument, fragment: Fragment): void {
  const canvas = useCanvas()
  // Reading the clipboard takes a moment, in which a drag may have begun.
  canvas.finishGesture()
  landing = undefined
  pasted.value = fragment
  canvas.lendTo(pasteTool)
  if (!canvas.cell) {
    const { x, y } = canvas.viewOf(document)
    canvas.pointAt({ x: Math.floor(x), y: Math.floor(y) }, true)
  }
  const { width, height } = fragment.level
  announce(`Pasting ${width} × ${height}. Arrows move it, Enter puts it down, Escape cancels.`)
}

export function endPaste(): void {
  landing?.stop()
  useCanvas().temporaryTool = null
  pasted.value = null
}

/** It is held by its middle. */
function cornerFor(level: Level, fragment: Fragment, { x, y }: Position): Position {
  const { width, height } = fragment.level
  return keepOnLevel(level, fragment, { x: x - (width >> 1), y: y - (height >> 1) })
}

/** Calls `afterward`, unless it is refused. */
function putDown(
  document: LevelDocument,
  original: Fragment,
  corner: Position,
  afterward: () => void,
) {
  const { level } = document
  const { ranges } = level.rules
  const pasting = { doing: 'Pasting', size: sizeOf(original.level) }
  let fragment: Fragment

  function report(): void {
    if (fragment.isMoved) fragment.origin!.pasted = document.history.state ?? undefined
    const placed = new Set(level.portals.map(({ id }) => id))
    const lost = fragment.level.portals.filter(({ id }) => !placed.has(id)).length
    if (lost > 0) notify(`Left out ${counted(lost, 'portal')} with nowhere to lead.`)
    if (level.rules.ranges !== ranges)
      notify('The level now has wide ranges, as what was pasted needs.')
    afterward()
  }
  function* asFloat(): Work<Float> {
    fragment = yield* renewFragment(relinked(original, document.history), level)
    // Floats are told apart by their sources, so each paste has an empty one of its own.
    return { source: Region.fromCells([]), fragment, corner, changes: [] }
  }
  function* asThings(): Work<Change[] | null> {
    fragment = yield* renewFragment(relinked(original, document.history), level)
    if (refused(yield* pasteThingsProblem(level, fragment, corner))) return null
    return yield* pasteThings(level, fragment, corner)
  }

  if (!original.thingsOnly) {
    return editFloat(document, 'Paste', { ...pasting, work: asFloat() }, () => {
      announceSelection(document)
      report()
    })
  }
  return pace(document, { ...pasting, work: asThings() }, (changes) => {
    if (!changes) return
    document.edit('Paste', changes)
    document.select(allThings(fragment.level))
    announce('Pasted')
    report()
  })
}

const pasteTool: Tool = {
  id: 'paste',
  label: 'Paste',
  icon: ClipboardPaste,
  order: 0,
  hint: 'Click or press Enter to put it down. X and Y flip, Z rotates, Esc cancels.',
  options: PasteOptions,
  cursor: () => 'move',
  preview: drawPasted,
  press({ document, cell, secondary }) {
    if (secondary) {
      endPaste()
      return null
    }
    return {
      move: (input) => (cell = input.cell),
      draw: (frame) => drawPasted(frame, cell),
      finish() {
        const fragment = pasted.value!
        const isFree = !underWay.has(document)
        void putDown(document, fragment, cornerFor(document.level, fragment, cell), () => {
          if (!isPasting() || pasted.value !== fragment) return
          endPaste()
          // With the result selected, a paint tool would seem broken everywhere else.
          useCanvas().chooseTool('select')
        })
        if (isFree) landing = underWay.get(document)
      },
    }
  },
}

function drawPasted(frame: Frame, cell: Position): void {
  drawFragment(frame, pasted.value!, cornerFor(frame.level, pasted.value!, cell))
}

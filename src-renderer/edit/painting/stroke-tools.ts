import { paint } from '#core/edit/paint'
import { Region } from '#core/maze/region'
import { line } from '#core/maze/shapes'
import { Brush, Eraser } from '@lucide/vue'
import { h } from 'vue'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import { usePaintOptions } from './paint-options'
import { commitPaint, materialAt, previewDab, reach } from './paint-target'
import PaintOptions from './PaintOptions.vue'

function stroke(first: ToolInput, erases: boolean): Gesture {
  const { document } = first
  const material = materialAt(document, first.cell, erases)
  // Erasing a wall uncovers its gold, which the same stroke must not then take as well.
  let erased = Region.EMPTY
  let last = first.cell

  function move({ cell }: ToolInput): void {
    const segment = reach(document, line(last, cell, usePaintOptions().size))
    document.apply(paint(document.level, segment.subtract(erased), material))
    if (erases) erased = erased.union(segment)
    last = cell
  }

  move(first)
  return { move, finish: () => commitPaint(first, erases ? 'Erase' : 'Paint', material) }
}

export const brush: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: Brush,
  keys: ['B'],
  order: 100,
  hint: 'Click to flip a cell, drag to paint. The right button erases.',
  options: () => h(PaintOptions, { paint: true, size: true }),
  press: (input) => stroke(input, input.secondary),
  preview: previewDab,
}

export const eraser: Tool = {
  id: 'eraser',
  label: 'Eraser',
  icon: Eraser,
  keys: ['E'],
  order: 110,
  hint: 'Drag to take away walls and gold.',
  options: () => h(PaintOptions, { size: true }),
  press: (input) => stroke(input, true),
  preview: (frame, cell, document) => previewDab(frame, cell, document, true),
}

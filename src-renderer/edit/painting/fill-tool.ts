import { paint } from '#core/edit/paint'
import { PaintBucket } from '@lucide/vue'
import { isLarge } from '../../workspace/background/work-size'
import type { Tool } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { editInWorker } from '../long-edits/long-edit'
import { hoveredFlood } from './hovered-flood'
import { usePaintOptions } from './paint-options'
import { commitPaint, HOVER_OPACITY, materialAt, previewPaint, reach } from './paint-target'
import { filledBy, patchAround } from '#core/edit/reach'
import { h } from 'vue'
import PaintOptions from './PaintOptions.vue'

const selectionOf = ({ state }: LevelDocument) => (state.region.isEmpty ? undefined : state.region)

export const fill: Tool = {
  id: 'fill',
  label: 'Fill',
  icon: PaintBucket,
  keys: ['F'],
  order: 160,
  hint: 'Click to fill all the floor, or all the wall, that hangs together.',
  options: () => h(PaintOptions, { paint: true }),
  press(input) {
    const { document, cell, secondary } = input
    const { level, state } = document
    const mirror = { ...usePaintOptions().mirror }
    const material = materialAt(document, cell, secondary)
    const commit = () => commitPaint(input, 'Fill', material)
    if (!isLarge(level.maze.cells.length)) {
      document.apply(paint(level, filledBy(level, cell, state.region, mirror), material))
      return { move() {}, finish: commit }
    }
    const finish = () =>
      editInWorker(
        document,
        'Filling',
        (jobs) => jobs.fill({ x: cell.x, y: cell.y }, state.region.spans, mirror, material),
        (changes) => {
          document.apply(changes)
          commit()
        },
      )
    return { move() {}, finish }
  },
  preview(frame, cell, document) {
    const region = reach(document, hoveredFlood(document, cell, selectionOf(document), patchAround))
    previewPaint(frame, region, materialAt(document, cell), HOVER_OPACITY)
  },
}

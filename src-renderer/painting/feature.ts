import { paint } from '#core/edit/paint'
import { Region } from '#core/maze/region'
import { Brush } from '@lucide/vue'
import type { Tool, ToolInput } from '../canvas/tool'
import type { Feature } from '../features'

const brush: Tool = {
  id: 'brush',
  label: 'Brush',
  icon: Brush,
  keys: ['B'],
  order: 100,
  hint: 'Click to flip a cell, drag to paint. The right button erases.',
  press(first) {
    const { document, cell, secondary } = first
    const type = secondary ? 'erase' : document.level.maze.isOpen(cell.x, cell.y) ? 'wall' : 'floor'
    const move = ({ cell }: ToolInput) =>
      document.apply(paint(document.level, Region.fromCells([cell]), { type }))
    move(first)
    return { move, finish: () => document.commit('Paint') }
  },
}

export default { tools: [brush] } satisfies Feature

import { paint, paintRoom, type Material } from '#core/edit/paint'
import type { Position } from '#core/maze/cell'
import { Region, type Rect } from '#core/maze/region'
import { ellipse, interior, line, outline, rectBetween } from '#core/maze/shapes'
import { Circle, Slash, Square, SquareSquare } from '@lucide/vue'
import { h } from 'vue'
import type { Tool, ToolInput } from '../../workspace/canvas/tool'
import { dragShape, snapToEighths, snapToSquare, type Sketch, type Snap } from './drag-shape'
import { usePaintOptions } from './paint-options'
import { HOVER_OPACITY, materialAt, previewDab, previewPaint, reach } from './paint-target'
import PaintOptions from './PaintOptions.vue'

function plainSketch({ document, cell, secondary }: ToolInput, shape: Region): Sketch {
  const region = reach(document, shape)
  const material = materialAt(document, cell, secondary)
  return { parts: [[region, material]], changes: () => paint(document.level, region, material) }
}

function roomSketch(first: ToolInput, rect: Rect): Sketch {
  const { document } = first
  const { size, goldInRooms, gold } = usePaintOptions()
  const whole = Region.fromRect(rect)
  if (first.secondary) return plainSketch(first, whole)
  const floor = reach(document, interior(whole, size))
  const walls = reach(document, whole).subtract(floor)
  return {
    parts: [
      [walls, { type: 'wall' }],
      [floor, goldInRooms ? { type: 'gold', amount: gold } : { type: 'floor' }],
    ],
    changes: () => paintRoom(document.level, walls, floor, goldInRooms ? gold : undefined),
  }
}

/** A shape of corners starts as one cell, whatever the size. */
const previewCorner =
  (material?: Material): Tool['preview'] =>
  (frame, cell, document) => {
    const corner = reach(document, Region.fromCells([cell]))
    previewPaint(frame, corner, material ?? materialAt(document, cell), HOVER_OPACITY)
  }

function shapeTool(
  look: Omit<Tool, 'press'>,
  snap: Snap,
  sketch: (first: ToolInput, end: Position) => Sketch,
): Tool {
  return {
    ...look,
    press: (first) => dragShape(first, look.label, snap, (end) => sketch(first, end)),
  }
}

function closedShapeTool(look: Omit<Tool, 'press'>, shapeIn: (rect: Rect) => Region): Tool {
  const options = () => h(PaintOptions, { paint: true, size: true, filled: true })
  return shapeTool({ ...look, options, preview: previewCorner() }, snapToSquare, (first, end) => {
    const { filled, size } = usePaintOptions()
    const shape = shapeIn(rectBetween(first.cell, end))
    return plainSketch(first, filled ? shape : outline(shape, size))
  })
}

export const shapeTools: Tool[] = [
  shapeTool(
    {
      id: 'line',
      label: 'Line',
      icon: Slash,
      keys: ['L'],
      order: 120,
      hint: 'Drag from end to end. Shift keeps it straight or diagonal.',
      options: () => h(PaintOptions, { paint: true, size: true }),
      preview: previewDab,
    },
    snapToEighths,
    (first, end) => plainSketch(first, line(first.cell, end, usePaintOptions().size)),
  ),
  closedShapeTool(
    {
      id: 'rectangle',
      label: 'Rectangle',
      icon: Square,
      keys: ['P'],
      order: 130,
      hint: 'Drag from corner to corner. Shift makes a square.',
    },
    Region.fromRect,
  ),
  closedShapeTool(
    {
      id: 'ellipse',
      label: 'Ellipse',
      icon: Circle,
      keys: ['Shift+P'],
      order: 140,
      hint: 'Drag from corner to corner. Shift makes a circle.',
    },
    ellipse,
  ),
  shapeTool(
    {
      id: 'room',
      label: 'Room',
      icon: SquareSquare,
      keys: ['C'],
      order: 150,
      hint: 'Drag out a floor with walls around it. Shift makes a square.',
      options: () => h(PaintOptions, { size: true, room: true }),
      preview: previewCorner({ type: 'wall' }),
    },
    snapToSquare,
    (first, end) => roomSketch(first, rectBetween(first.cell, end)),
  ),
]

import { useCanvas } from '../../workspace/canvas/canvas-store'
import { fill } from './fill-tool'
import { usePaintOptions, type Paint } from './paint-options'
import { shapeTools } from './shape-tools'
import { brush, eraser } from './stroke-tools'

export const paintTools = [brush, eraser, ...shapeTools, fill]

/** Whether the tool in hand lays this paint. The eraser and the room have their own. */
export function isPaintingWith(paint: Paint): boolean {
  const { tool } = useCanvas()
  const heedsPaint = paintTools.includes(tool) && tool !== eraser && tool.id !== 'room'
  return heedsPaint && usePaintOptions().paint === paint
}

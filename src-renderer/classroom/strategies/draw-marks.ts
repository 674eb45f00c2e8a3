import { isolate } from '#core/isolate'
import { isInRect } from '#core/maze/region'
import type { Mark } from '#core/strategies/notes'
import { pixelsOf, type Frame } from '#drawing/frame'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { playbackOf } from '../../play/run/shown-run'
import { strategyRunOf } from './strategy-run'

const COLORS: Record<Mark['color'], string> = {
  blue: '#3d8bff',
  green: '#22c069',
  yellow: '#f5d90a',
  orange: '#ff8b1f',
  red: '#f0384a',
  purple: '#a85cf5',
  gray: '#8b93a3',
}
const LEAST_CELL_FOR_TEXT = 14

function marksInSight({ visible }: Frame, document: LevelDocument): Mark[] {
  const run = strategyRunOf(document)
  const turn = run && playbackOf(document)!.timeline.turn
  const marks = run?.notes.find((notes) => notes.turn === turn)?.marks ?? []
  return marks.filter((mark) => isInRect(visible, mark))
}

export function drawMarks(frame: Frame, document: LevelDocument): void {
  const { context, cell, ratio } = frame
  const inset = Math.floor(cell / 14)
  context.save()
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  context.font = `600 ${Math.round(cell * 0.45)}px 'Inter Variable', sans-serif`
  for (const { x, y, color, text } of marksInSight(frame, document)) {
    const [left, top, width, height] = pixelsOf(frame, x, y)
    const box = [left + inset, top + inset, width - 2 * inset, height - 2 * inset] as const
    Object.assign(context, { fillStyle: `${COLORS[color]}66`, strokeStyle: COLORS[color] })
    context.lineWidth = Math.min(1.5 * ratio, cell / 8)
    context.fillRect(...box)
    context.strokeRect(...box)
    if (!text || cell < LEAST_CELL_FOR_TEXT * ratio) continue
    const words = [isolate(text), left + width / 2, top + height / 2, box[2]] as const
    Object.assign(context, { fillStyle: '#fff', strokeStyle: '#10131c', lineWidth: cell / 9 })
    context.strokeText(...words)
    context.fillText(...words)
  }
  context.restore()
}

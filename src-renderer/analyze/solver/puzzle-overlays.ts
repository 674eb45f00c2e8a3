import { counted } from '#core/wording'
import { CircleOff, PackageX } from '@lucide/vue'
import { CLEAR, type OverlayKind } from '../../workspace/overlays/overlay'
import { SCALES } from '../../workspace/overlays/scales'
import { answerOverlay } from '../answers/answer-overlay'
import { drawRing } from '../answers/draw-path'
import { studyOf } from './study-state'

export const LOST_CELLS = answerOverlay({
  id: 'lostCells',
  label: 'Lost Cells',
  icon: PackageX,
  order: 9,
  lack: 'the level has no block',
  question: ({ level }) => level.blocks.length > 0 || null,
  ask: (jobs) => jobs.lostCells(),
  present: ({ lost, count }) => ({
    scale: SCALES.warm,
    summary: `a block is lost on ${counted(count, 'cell')}`,
    shadeAt: (cell) => (lost[cell] ? 0.6 : CLEAR),
    describe: (cell) => (lost[cell] ? 'no block gets from here to a plate or a pit' : null),
  }),
})

export const NEEDLESS: OverlayKind = {
  id: 'needless',
  label: 'Not Needed',
  icon: CircleOff,
  order: 10,
  isStale: (document) => studyOf(document).live.isStale,
  overlayOf(document) {
    const { last, status } = studyOf(document).live
    if (document.level.heroes.length === 0) return 'the level has no hero'
    if (!last || status.failure) return status.failure ? `failed: ${status.failure}` : 'working…'
    const {
      size,
      answer: { needless, undecided },
    } = last
    const notes = new Map([
      ...undecided.map(({ cell, name }) => [cell, `${name} may be needed`] as const),
      ...needless.map(({ cell, name }) => [cell, `some win does without ${name}`] as const),
    ])
    const cells = new Set(needless.map(({ cell }) => cell))
    const doubt = undecided.length > 0 ? `; not known of ${counted(undecided.length, 'other')}` : ''
    return {
      size,
      scale: SCALES.cool,
      summary: `${counted(needless.length, 'thing')} that some win does without${doubt}`,
      cells: [...cells],
      shadeAt: (cell) => (cells.has(cell) ? 0.6 : CLEAR),
      describe: (cell) => notes.get(cell) ?? null,
      annotate(frame) {
        for (const cell of cells)
          drawRing(frame, { x: cell % size.width, y: Math.floor(cell / size.width) })
      },
    }
  },
}

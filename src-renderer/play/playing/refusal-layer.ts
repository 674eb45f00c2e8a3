import { outlineCells } from '#drawing/frame'
import type { Layer } from '../../workspace/canvas/parts'
import { drawCaption } from '../run/canvas/captions'
import { playOf } from './play-session'
import { refusalOf } from './refusal'

/** Marks what has just refused the player, with what it needs. */
export const refusalLayer: Layer = {
  order: 51,
  draw(frame, document) {
    const play = playOf(document)?.timeline
    const refusal = play && refusalOf(play)
    if (!refusal) return
    const { place, caption } = refusal
    outlineCells(frame, frame.palette.monster, place.x, place.y)
    drawCaption(frame, place, [caption, 'harm'])
  },
}

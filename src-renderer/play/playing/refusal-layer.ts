import { shorten } from '#core/wording'
import { outlineCells } from '#drawing/frame'
import type { Layer } from '../../workspace/canvas/parts'
import { drawCaption } from '../run/canvas/captions'
import { refusingDoor } from './outcome'
import { playOf } from './play-session'

/** Marks the door that has just refused the player, with what it needs. */
export const lockedDoorLayer: Layer = {
  order: 51,
  draw(frame, document) {
    const play = playOf(document)?.timeline
    const door = play && refusingDoor(play, frame.level.doors)
    if (!door) return
    outlineCells(frame, frame.palette.monster, door.x, door.y)
    drawCaption(frame, door, [`needs the ${shorten(door.key)} key`, 'harm'])
  },
}

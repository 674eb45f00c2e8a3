import { isSameCell, type Position } from '#core/maze/cell'
import { moveAlong } from '#core/maze/move'
import type { Move } from '#core/simulation/timeline/play'
import { Gamepad2 } from '@lucide/vue'
import type { Tool } from '../../workspace/canvas/tool'
import { playerPlace, playOf, takeTurn } from './play-session'
import PlayOptions from './PlayOptions.vue'

const moveToward = (from: Position, to: Position): Move =>
  isSameCell(from, to) ? '.' : moveAlong(to.x - from.x, to.y - from.y)

export const playTool: Tool = {
  id: 'play',
  label: 'Play',
  icon: Gamepad2,
  order: 0,
  hint: 'A click takes one step toward the pointer. Escape returns to editing.',
  options: PlayOptions,
  cursor: () => 'default',
  press({ document, cell, secondary }) {
    const playback = playOf(document)
    if (playback && !secondary) takeTurn(playback, moveToward(playerPlace(playback), cell))
    return null
  },
}

import type { Position } from '#core/maze/cell'
import type { Move } from '#core/simulation/timeline/play'
import { Gamepad2 } from '@lucide/vue'
import type { Tool } from '../../workspace/canvas/tool'
import { playerPlace, playOf, takeTurn } from './play-session'
import PlayOptions from './PlayOptions.vue'

function moveToward(from: Position, to: Position): Move {
  const [right, down] = [to.x - from.x, to.y - from.y]
  if (right === 0 && down === 0) return '.'
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'd' : 'a'
  return down > 0 ? 's' : 'w'
}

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

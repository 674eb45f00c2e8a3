import type { Position } from '#core/maze/cell'
import { ESCAPED } from '#core/simulation/outcome'
import { Eye } from '@lucide/vue'
import type { Tool } from '../../../workspace/canvas/tool'
import { notify } from '../../../ui/notices'
import type { Playback } from '../playback'
import { closeRun, playbackOf } from '../shown-run'
import WatchOptions from './WatchOptions.vue'

/** The hero or grave on a cell. A hero who is just leaving it counts: it is hard to hit. */
function heroAt(playback: Playback, { x, y }: Position): number | null {
  if (x < 0 || x >= playback.width) return null
  const cell = y * playback.width + x
  const { cells, previousCells, fates } = playback.timeline.places
  let found: number | null = null
  for (let hero = 0; hero < cells.length; hero++) {
    const isHere = cells[hero] === cell || (playback.isRunning && previousCells[hero] === cell)
    // Fates are in order from alive to dead, so the living come before graves.
    if (isHere && fates[hero] !== ESCAPED && (found === null || fates[hero] < fates[found])) {
      found = hero
    }
  }
  return found
}

export const watchTool: Tool = {
  id: 'watch',
  label: 'Run',
  icon: Eye,
  order: 0,
  hint: 'Click a hero to follow it. Escape or any tool returns to editing.',
  options: WatchOptions,
  cursor(document, cell) {
    const playback = playbackOf(document)
    return playback && heroAt(playback, cell) !== null ? 'pointer' : 'default'
  },
  press({ document, cell }) {
    const playback = playbackOf(document)
    if (!playback) return null
    const hero = heroAt(playback, cell)
    if (hero !== null) playback.follow(hero)
    else if (playback.isAtEnd) closeRun(document)
    else if (playback.followed !== null) playback.follow(null)
    else notify('This is a run. To edit the level, press Escape or choose a tool.')
    return null
  },
}

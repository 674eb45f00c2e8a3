import type { Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { OPEN } from '#core/maze/maze'
import type { Board } from '#core/simulation/state/board'
import { Play, withStandIn } from '#core/simulation/timeline/play'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { setUpRun } from '../run/open-run'
import { runStateOf, shownRunOf, showRun } from '../run/shown-run'
import { announce, notify } from '../../ui/notices'
import { playTool } from './play-tool'

/** The followed hero, or else the selected one, or else the first. */
function heroToPlay(document: LevelDocument): number {
  const run = shownRunOf(document)
  const followed = run?.playback.followed ?? null
  return run && followed !== null ? run.listPlaces[followed] : chosenHero(document)
}

/** The cell under the pointer, or the first open one where that is no floor. */
function standInCell({ maze }: Level): Position | null {
  const { cell } = useCanvas()
  if (cell && maze.contains(cell.x, cell.y) && maze.isOpen(cell.x, cell.y)) return cell
  const firstOpen = maze.cells.indexOf(OPEN)
  return firstOpen < 0 ? null : maze.positionOf(firstOpen)
}

export function startPlay(document: LevelDocument, level = document.levelOnArrival): void {
  if (level.heroes.length === 0) {
    const cell = standInCell(level)
    if (!cell) return notify('There is no floor to stand on. Paint some first.')
    level = withStandIn(level, cell)
  }
  const hero = heroToPlay(document)
  const begin = (board: Board) => new Play(board, runStateOf(document).seed, hero)
  setUpRun(
    document,
    level,
    begin,
    (play) => {
      showRun(document, play, { level, tool: playTool }).follow(hero)

      const canvas = useCanvas()
      canvas.pointAt(null)
      canvas.focus()
      const { name, x, y } = level.heroes[hero]
      announce(`Playing as ${name} at (${x}, ${y}). Arrows move, period waits, Escape stops.`)
    },
    hero,
  )
}

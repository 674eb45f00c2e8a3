// A spot of strong color in a picture is a symbol, named for its color, as a letter is in a text.
import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import { givenLegend, legendOf, settleLegend } from '../legend/legend'
import { levelFromSymbols } from '../legend/place-symbols'
import type { Source } from '../source'
import { SymbolGrid } from '../text-maze/symbol-grid'
import type { Fit } from './fit-maze'
import { isVivid } from './tone'

/** By whether red, green and blue are strong in a color. */
const HUES = ['', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow']
/** The likeliest for a start first. */
const START_TO_GOAL = ['green', 'cyan', 'blue', 'yellow', 'magenta', 'red']
/** In cells, from its first. A color that is spread wider is a route, or the floor or the walls. */
const SPOT_REACH = 2

function hueOf(color: number): string {
  const channels = [16, 8, 0].map((shift) => (color >> shift) & 255)
  const middle = (Math.max(...channels) + Math.min(...channels)) / 2
  return HUES[channels.reduce((bits, channel) => 2 * bits + Number(channel > middle), 0)]
}

/** The first cell of each color that stands in one place only. */
function findSpots({ maze, toneAt }: Fit, colors: Uint32Array, mayOpen: boolean) {
  const hues = Array.from(colors, (color, tone) => (isVivid(tone) ? hueOf(color) : ''))
  const spots = new Map<string, { x: number; y: number; isSpread?: boolean }>()
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const hue = hues[toneAt(x, y)]
      if (!hue || !(mayOpen || maze.isOpen(x, y))) continue
      const spot = spots.get(hue)
      if (!spot) spots.set(hue, { x, y })
      else if (Math.max(Math.abs(x - spot.x), y - spot.y) > SPOT_REACH) spot.isSpread = true
    }
  }
  return new Map([...spots].filter(([, { isSpread }]) => !isSpread))
}

export function levelWithMarks(source: Source, fit: Fit, colors: Uint32Array): Level {
  const { maze } = fit
  const spots = findSpots(fit, colors, !source.options.wallColors)
  if (spots.size === 0 || source.options.invert)
    return new Level(new Terrain(maze), { name: source.levelName })
  const symbols = ['wall', 'floor', ...spots.keys()]
  const grid = new SymbolGrid(maze.width, maze.height, maze.cells, symbols)
  for (const [hue, { x, y }] of spots) grid.cells[maze.indexOf(x, y)] = symbols.indexOf(hue)

  const given = givenLegend(source, grid)
  const guess = legendOf(['wall'], 'wall')
  const [start, ...others] = START_TO_GOAL.filter((hue) => spots.has(hue))
  const goal = others.at(-1)
  if (goal) guess.set(start, { meaning: 'hero' }).set(goal, { meaning: 'exit' })
  if (given.size === 0) {
    const ends = `the ${start} spot was read as the hero, and the ${goal} one as the exit`
    source.warn(goal ? ends : `the ${start} spot was read as floor`, 'legend')
  }
  return levelFromSymbols(source, grid, settleLegend(source, grid, guess, given))
}

// How a batch's heat maps are shaded, in the window and in pictures.
import type { Level } from '../level/level'
import { heatSource, type HeatMap } from '../simulation/batch/heat-maps'
import type { BatchReport } from '../simulation/batch/report'
import { channels } from '../sprites/colors'

/** Evenly spaced colors from the least value to the most, for a light ground. */
export const HEAT_COLORS = {
  visits: ['#eaf3d6', '#b4e2c4', '#6bcac6', '#35a3d0', '#2f6fd0'],
  deaths: ['#faebcb', '#fbbd72', '#f4875a', '#d04f74', '#7e2a8c'],
  collected: ['#d9601c', '#f4b072', '#cfd0d4', '#86b8ea', '#2b6fd0'],
}

export const SHADES = 256
/** The grid and the shadows of walls show through. */
const ALPHA = 224
const MOST_SAMPLED_CELLS = 20_000
/** A hero stuck on one cell must not wash out all the rest. */
const SHARE_WITHIN_SCALE = 0.97
/** Below 1, so that cells which are seldom visited still differ from each other. */
export const VISITS_CURVE = 0.75

/** `SHADES` pixels that blend evenly through `colors`. */
export function blend(colors: readonly string[]): Uint32Array {
  const stops = colors.map(channels)
  const bytes = new Uint8Array(4 * SHADES)
  for (let shade = 0; shade < SHADES; shade++) {
    const place = (shade * (stops.length - 1)) / (SHADES - 1)
    const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]]
    bytes.set(
      [...from.map((value, at) => value + (to[at] - value) * (place % 1)), ALPHA],
      4 * shade,
    )
  }
  return new Uint32Array(bytes.buffer)
}

/** The visits that the top of the scale stands for, from a sample, so that any size is quick. */
export function topOfVisits(visits: Float64Array, startCell: number): number {
  // An odd stride does not keep to the same columns of a level whose width is a power of two.
  const stride = Math.floor(visits.length / MOST_SAMPLED_CELLS) | 1
  const sample = [visits[startCell]]
  for (let cell = 0; cell < visits.length; cell += stride) {
    if (visits[cell] > 0) sample.push(visits[cell])
  }
  return Float64Array.from(sample).sort()[Math.floor(SHARE_WITHIN_SCALE * sample.length)] || 1
}

/** A heat map as `WriteOptions` takes it, and the value that the top of its scale stands for. */
export function heatOverlay(level: Level, report: BatchReport, map: HeatMap) {
  const heatAt = heatSource(level, report, map)
  const { runs, deaths, cells } = report
  const { x, y } = level.heroes[0] ?? { x: 0, y: 0 }
  const top = {
    visits: topOfVisits(cells!.visits, level.maze.indexOf(x, y)) / runs,
    deaths: deaths.reduce((most, { count }) => Math.max(most, count), 0) / runs,
    collected: 1,
  }[map]
  const shades = blend(HEAT_COLORS[map])
  const pixels = new Uint32Array(level.maze.cells.length)
  for (let cell = 0; cell < pixels.length; cell++) {
    const heat = heatAt(cell)
    if (heat === null || (heat === 0 && map !== 'collected')) continue
    const shade = Math.min(1, heat / top) ** (map === 'visits' ? VISITS_CURVE : 1)
    pixels[cell] = shades[Math.round(shade * (SHADES - 1))]
  }
  return { overlay: new Uint8Array(pixels.buffer), top }
}

import { Option, type Command } from 'commander'
import { heatOverlay } from '#core/art/heat'
import { formatForFileName, writeLevel } from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { HEAT_MAPS, type HeatMap } from '#core/simulation/batch/heat-maps'
import type { BatchReport } from '#core/simulation/batch/report'
import { checkOutOf, writeOutput } from './output'

export interface HeatOptions {
  heatMap?: string
  heatOf?: HeatMap
  cells?: boolean
  json?: boolean
}

export const addHeatOptions = (command: Command): Command =>
  command
    .option('--heat-map <file>', 'draw the level with a heat map, as PNG or SVG')
    .addOption(new Option('--heat-of <map>', 'which one (default: visits)').choices(HEAT_MAPS))
    .option('--cells', 'with --json, add every heat map')

function formatOf(path: string): 'png' | 'svg' {
  const format = formatForFileName(path)?.id
  if (format === 'png' || format === 'svg') return format
  throw new InputError(`--heat-map: ${path} must end in .png or .svg`)
}

/** Ask before any long work. */
export async function checkHeatOptions(
  { heatMap, heatOf, cells, json }: HeatOptions,
  level: string,
) {
  if (cells && !json) throw new InputError('--cells is for --json')
  if (heatOf && heatMap === undefined) throw new InputError('--heat-of is for --heat-map')
  if (heatMap === undefined) return
  formatOf(heatMap)
  await checkOutOf('--heat-map', heatMap, [level])
}

/** Gives a line that says what its colors mean. */
export async function saveHeatMap(
  level: Level,
  report: BatchReport,
  path: string,
  map: HeatMap = 'visits',
): Promise<string> {
  const { overlay, top } = heatOverlay(level, report, map)
  await writeOutput(path, writeLevel(level, formatOf(path), { overlay }).bytes)
  const most = Number(top.toPrecision(2))
  const scale = {
    visits: `blue is ${most} or more turns a run`,
    deaths: top > 0 ? `the deaths a run go up to ${most}, in purple` : 'no hero died',
    collected: 'orange is never taken, and blue always',
  }
  return `In ${path}, ${scale[map]}`
}

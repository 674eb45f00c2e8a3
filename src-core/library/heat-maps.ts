import { heatOverlay } from '../art/heat'
import { writeLevel } from '../formats/write-level'
import type { Level } from '../level/level'
import { choiceProblem, refuse } from '../limits'
import { HEAT_MAPS, type HeatMap } from '../simulation/batch/heat-maps'
import type { BatchReport } from '../simulation/batch/report'

/** The level's picture, shaded by a batch of it that counted cells. */
export function drawHeatMap(
  level: Level,
  report: BatchReport,
  map: HeatMap = 'visits',
  format: 'png' | 'svg' = 'png',
): Uint8Array {
  refuse(choiceProblem('the heat map', map, HEAT_MAPS))
  refuse(choiceProblem('the format', format, ['png', 'svg']))
  return writeLevel(level, format, { overlay: heatOverlay(level, report, map).overlay }).bytes
}

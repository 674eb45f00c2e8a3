import { UNREACHABLE } from '#core/analysis/distances'
import { NO_REGION } from '#core/analysis/regions'
import { counted } from '#core/wording'
import { formatCount } from '#core/limits'
import { cellName } from '#core/maze/cell'
import { Radar, Route, Shapes } from '@lucide/vue'
import { CLEAR } from '../../workspace/overlays/overlay'
import { SCALES } from '../../workspace/overlays/scales'
import { answerOverlay } from './answer-overlay'
import { drawPathLine, drawRing } from './draw-path'
import { distanceSource, pathEnds, pickDistanceSource, pickPathEnds } from './picked-cells'

const PATH = answerOverlay({
  id: 'path',
  label: 'Shortest Path',
  icon: Route,
  order: 4,
  action: 'answers.pickPath',
  onChosen: pickPathEnds,
  question: pathEnds,
  ask: (jobs, { from, to }) => jobs.path(from, to),
  present: ({ cells, places, slides, doors, terms }, { from, to }) => ({
    scale: SCALES.cool,
    summary: `${cells.length > 0 ? counted(cells.length - 1, 'step') : 'no way'} from ${cellName(from)} to ${cellName(to)}${doors > 0 ? `, through ${counted(doors, 'locked door')}` : ''}${terms}`,
    cells,
    shadeAt: (cell) => (places[cell] > 0 ? 0.6 : CLEAR),
    describe: (cell) =>
      places[cell] > 0 && places[cell] < cells.length
        ? `step ${formatCount(places[cell] - 1)} of ${formatCount(cells.length - 1)}`
        : null,
    decorate(frame) {
      drawPathLine(frame, places, slides)
      drawRing(frame, from)
      drawRing(frame, to)
    },
  }),
})

const DISTANCE = answerOverlay({
  id: 'distance',
  label: 'Distance',
  icon: Radar,
  order: 5,
  action: 'answers.pickSource',
  onChosen: pickDistanceSource,
  question: distanceSource,
  ask: (jobs, source) => jobs.distances(source),
  present: ({ distances, farthest, terms }, source) => ({
    scale: SCALES.cool,
    ends: ['0', formatCount(farthest)],
    summary: `steps from ${cellName(source)}${terms}`,
    shadeAt: (cell) =>
      distances[cell] === UNREACHABLE ? CLEAR : distances[cell] / (farthest || 1),
    describe: (cell) =>
      `${distances[cell] === UNREACHABLE ? 'no way' : counted(distances[cell], 'step')} from ${cellName(source)}`,
    decorate: (frame) => drawRing(frame, source),
  }),
})

const REGION_COLORS = SCALES.distinct.light.length

const REGIONS = answerOverlay({
  id: 'regions',
  label: 'Regions',
  icon: Shapes,
  order: 6,
  question: () => 'regions',
  ask: (jobs) => jobs.regions(),
  present: ({ labels, sizes, terms }) => ({
    scale: SCALES.distinct,
    summary:
      (sizes.length === 1
        ? 'the floor is all connected'
        : counted(sizes.length, 'separate region')) + terms,
    shadeAt: (cell) =>
      labels[cell] === NO_REGION ? CLEAR : (labels[cell] % REGION_COLORS) / (REGION_COLORS - 1),
    describe(cell) {
      const region = labels[cell]
      if (region === NO_REGION) return null
      const place = `${formatCount(region + 1)} of ${formatCount(sizes.length)}`
      return `region ${place}, ${counted(sizes[region], 'cell')}`
    },
  }),
})

export const ANSWER_OVERLAYS = [PATH, DISTANCE, REGIONS]

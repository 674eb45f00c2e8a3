import type { Position } from '#core/maze/cell'
import { Diff } from '@lucide/vue'
import type { Frame } from '#drawing/frame'
import { CLEAR, type Overlay, type OverlayKind } from '../../../workspace/overlays/overlay'
import { SCALES } from '../../../workspace/overlays/scales'
import { drawTaggedRing } from '../../answers/draw-marks'
import { balanceOf } from '../balance-state'
import type { Odds } from '../odds'
import { busyVisits, oddsKind } from '../odds-overlays'
import { signed, twoDigits } from '../wording'
import { baselineOf } from './baseline-state'

/** The scale ends at this share of a busy cell's visits, so that luck alone stays faint. */
const SCALE_SHARE = 0.5
/** Of the scale: a smaller difference leaves its cell clear. */
const LEAST_SHOWN = 0.04
const MOST_RINGS = 12
const LEAST_RINGED_DEATHS = 0.25

interface DeathChange extends Position {
  /** In 100 runs. */
  change: number
}

/** Cells go by their place, since the two versions may differ in size. */
function deathChanges(before: Odds, after: Odds): Map<number, DeathChange> {
  const changes = new Map<number, DeathChange>()
  const { width, height } = after.size
  const add = ({ report: { deaths, runs } }: Odds, sign: number) => {
    for (const { x, y, count } of deaths.filter(({ x, y }) => x < width && y < height)) {
      const change = (changes.get(y * width + x)?.change ?? 0) + (sign * 100 * count) / runs
      changes.set(y * width + x, { x, y, change })
    }
  }
  add(after, 1)
  add(before, -1)
  return changes
}

function differenceOverlay(before: Odds, after: Odds): Overlay {
  const { size } = after
  const visitsOf = ({ report, size }: Odds, x: number, y: number) =>
    x < size.width && y < size.height ? report.cells!.visits[y * size.width + x] / report.runs : 0
  const visitsChange = (cell: number) => {
    const [x, y] = [cell % size.width, Math.floor(cell / size.width)]
    return visitsOf(after, x, y) - visitsOf(before, x, y)
  }
  const busy = Math.min(...[before, after].map((odds) => busyVisits(odds) / odds.report.runs))
  const most = SCALE_SHARE * busy
  const deaths = deathChanges(before, after)
  const ringed = [...deaths.values()]
    .filter(({ change }) => Math.abs(change) >= LEAST_RINGED_DEATHS)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MOST_RINGS)
  return {
    size,
    scale: SCALES.opposed,
    ends: [signed(-most, twoDigits), signed(most, twoDigits)],
    summary: `turns a run${ringed.length > 0 ? '; rings: deaths in 100 runs' : ''}`,
    shadeAt(cell) {
      const share = visitsChange(cell) / most
      return Math.abs(share) < LEAST_SHOWN ? CLEAR : Math.max(0, 0.5 + share / 2)
    },
    describe(cell) {
      const [visits, died] = [visitsChange(cell), deaths.get(cell)?.change]
      const parts = [
        visits && `${signed(visits, twoDigits)} turns a run`,
        died && `${signed(died, twoDigits)} deaths in 100 runs`,
      ]
      return `${parts.filter(Boolean).join(', ') || 'no change'} here`
    },
    decorate: (frame) => ringed.forEach((place) => drawRing(frame, place)),
  }
}

function drawRing(frame: Frame, place: DeathChange): void {
  const look = place.change > 0 ? { color: '#b3261e' } : { color: '#17663f', isDashed: true }
  drawTaggedRing(frame, place, { ...look, text: signed(place.change, twoDigits) })
}

const kind = oddsKind(
  'difference',
  { label: 'Difference', icon: Diff, order: 8 },
  (odds, document) => {
    const before = baselineOf(document).odds
    if (before) return differenceOverlay(before, odds)
    if (odds.givenRuns) return 'recorded plays fit one version only'
    return balanceOf(document).isBusy ? 'working…' : 'run a batch first'
  },
)

export const DIFFERENCE: OverlayKind = {
  ...kind,
  overlayOf: (document) =>
    baselineOf(document).pinned ? kind.overlayOf(document) : 'pin a baseline in Balance first',
}

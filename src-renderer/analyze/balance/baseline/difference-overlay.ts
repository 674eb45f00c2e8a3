import type { Position } from '#core/maze/cell'
import { Diff } from '@lucide/vue'
import { pixelsOf, type Frame } from '#drawing/frame'
import { CLEAR, type Overlay, type OverlayKind } from '../../../workspace/overlays/overlay'
import { SCALES } from '../../../workspace/overlays/scales'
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

/** Solid for more deaths and dashed for fewer, with the change above it. */
function drawRing(frame: Frame, { x, y, change }: DeathChange): void {
  const { context, ratio } = frame
  const [left, top, width, height] = pixelsOf(frame, x, y)
  const [centerX, centerY] = [left + width / 2, top + height / 2]
  const radius = Math.max(0.7 * frame.cell, 6 * ratio)
  const color = change > 0 ? '#b3261e' : '#17663f'
  context.save()
  context.beginPath()
  context.arc(centerX, centerY, radius, 0, 2 * Math.PI)
  Object.assign(context, { strokeStyle: '#fff', lineWidth: 4 * ratio })
  context.stroke()
  context.setLineDash(change > 0 ? [] : [4 * ratio, 3 * ratio])
  Object.assign(context, { strokeStyle: color, lineWidth: 2 * ratio, fillStyle: color })
  context.stroke()

  const text = signed(change, twoDigits)
  context.font = `600 ${10 * ratio}px "Inter Variable", sans-serif`
  const [tagWidth, tagHeight] = [context.measureText(text).width + 8 * ratio, 14 * ratio]
  const tagTop = centerY - radius - tagHeight + 2 * ratio
  context.beginPath()
  context.roundRect(centerX - tagWidth / 2, tagTop, tagWidth, tagHeight, tagHeight / 2)
  context.fill()
  Object.assign(context, { fillStyle: '#fff', textAlign: 'center', textBaseline: 'middle' })
  context.fillText(text, centerX, tagTop + tagHeight / 2 + ratio / 2)
  context.restore()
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

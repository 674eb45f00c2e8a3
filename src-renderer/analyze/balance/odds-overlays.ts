import { topOfVisits, VISITS_CURVE } from '#core/art/heat'
import type { Deaths } from '#core/simulation/batch/report'
import { Coins, Footprints, Skull } from '@lucide/vue'
import type { Frame } from '#drawing/frame'
import { middleOf } from '../../workspace/canvas/draw-arrow'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { CLEAR, type Overlay, type OverlayKind } from '../../workspace/overlays/overlay'
import { SCALES } from '../../workspace/overlays/scales'
import { balanceOf, type ODDS_OVERLAY_IDS } from './balance-state'
import { foundOverlay } from './found-overlay'
import type { Odds } from './odds'
import { twoDigits } from './wording'

const MOST_HALOS = 40
/** A smaller halo would lie within its own cell. */
const LEAST_HALO_SHARE = 0.15

export const busyVisits = ({ report, heroes: [{ x, y }], size }: Odds): number =>
  topOfVisits(report.cells!.visits, y * size.width + x)

function visitsOverlay(odds: Odds): Overlay {
  const { runs, cells } = odds.report
  const { visits } = cells!
  const busy = busyVisits(odds)
  return {
    size: odds.size,
    scale: SCALES.cool,
    ends: ['0', `${twoDigits(busy / runs)}+`],
    summary: 'turns a run',
    shadeAt: (cell) => (visits[cell] > 0 ? (visits[cell] / busy) ** VISITS_CURVE : CLEAR),
    describe: (cell) =>
      visits[cell] > 0 ? `${twoDigits(visits[cell] / runs)} turns a run here` : 'never visited',
  }
}

function deathsOverlay({ report: { deaths, runs }, size }: Odds): Overlay {
  const counts = new Map(deaths.map(({ x, y, count }) => [y * size.width + x, count]))
  const worst = [...deaths].sort((a, b) => b.count - a.count).slice(0, MOST_HALOS)
  const most = worst[0]?.count ?? 0
  const per100 = (count: number) => twoDigits((100 * count) / runs)
  // A map is too slow to ask about every cell of a frame.
  const isFatal = new Uint8Array(size.width * size.height)
  for (const cell of counts.keys()) isFatal[cell] = 1
  return {
    size,
    scale: SCALES.warm,
    ends: most > 0 ? ['0', per100(most)] : undefined,
    summary: most > 0 ? 'in 100 runs' : 'no hero died',
    cells: [...counts.keys()],
    shadeAt: (cell) => (isFatal[cell] ? counts.get(cell)! / most : CLEAR),
    describe: (cell) => (isFatal[cell] ? `${per100(counts.get(cell)!)} in 100 runs here` : null),
    decorate: (frame, colors) => drawHalos(frame, worst, colors),
  }
}

/** A monster hides most of its cell, so a halo's size says what the color beneath it cannot. */
function drawHalos(frame: Frame, worstFirst: readonly Deaths[], colors: readonly string[]): void {
  const { context, ratio } = frame
  const unit = Math.max(frame.cell, 12 * ratio)
  context.lineWidth = 1.5 * ratio
  for (const { x, y, count } of worstFirst) {
    const share = count / worstFirst[0].count
    if (share < LEAST_HALO_SHARE) break
    const color = colors[Math.round(share * (colors.length - 1))]
    context.beginPath()
    context.arc(...middleOf(frame, { x, y }), unit * 1.35 * Math.sqrt(share), 0, 2 * Math.PI)
    context.fillStyle = `${color}55`
    context.strokeStyle = color
    context.fill()
    context.stroke()
  }
}

type Look = Pick<OverlayKind, 'label' | 'icon' | 'order' | 'action'>

export const oddsKind = (
  id: (typeof ODDS_OVERLAY_IDS)[number],
  look: Look,
  overlayFrom: (odds: Odds, document: LevelDocument) => Overlay | string,
): OverlayKind => ({
  id,
  ...look,
  overlayOf(document) {
    const { odds, hasHeroes, status } = balanceOf(document)
    if (!hasHeroes) return 'place a hero first'
    if (!odds) return status.isBusy ? 'working…' : 'run a batch first'
    const overlay = overlayFrom(odds, document)
    const { playerName } = odds.asked
    if (typeof overlay === 'string' || playerName === null) return overlay
    return { ...overlay, summary: `${overlay.summary}, as ${playerName}` }
  },
  isStale: (document) => balanceOf(document).isStale,
})

export const VISITS = oddsKind(
  'visits',
  { label: 'Visits', icon: Footprints, order: 1 },
  visitsOverlay,
)

export const DEATHS = oddsKind(
  'deaths',
  { label: 'Deaths', icon: Skull, order: 2, action: 'balance.replayDeath' },
  deathsOverlay,
)

export const ODDS_OVERLAYS = [
  VISITS,
  DEATHS,
  oddsKind('gold', { label: 'Gold Found', icon: Coins, order: 3 }, foundOverlay),
]

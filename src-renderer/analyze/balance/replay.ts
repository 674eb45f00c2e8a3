import { levelToData } from '#core/level/level-data'
import type { Position } from '#core/maze/cell'
import { replayAs } from '#core/players/play-as'
import type { Deaths, Slayer } from '#core/simulation/batch/report'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { withProgress } from '../../files/work/tasks'
import { startPicking, stopPicking } from '../../workspace/overlays/picker'
import { openRun } from '../../play/run/open-run'
import { notify } from '../../ui/notices'
import { balanceOf } from './balance-state'
import { batchPool, variationOf } from './batch-workers'
import { guestsOf } from './guests'
import type { Odds } from './odds'

/** A seed gives the same run only on the same level, which in a stroke is about to change. */
export function replayableOdds(document: LevelDocument): Odds | null {
  const { odds } = balanceOf(document)
  return odds?.revision === document.revision && !useCanvas().drag ? odds : null
}

function canReplay(document: LevelDocument): boolean {
  if (replayableOdds(document)) return true
  const { status, run } = balanceOf(document)
  const cause = 'These figures are from before the last edit, so their runs cannot be replayed.'
  notify(
    status.isBusy
      ? `${cause} New ones are on their way.`
      : { message: cause, action: { label: 'Run Batch', run } },
  )
  return false
}

/** The run that the odds know by `seed`, and what to add to its title. Null if the level changes. */
async function runOf(document: LevelDocument, seed: number) {
  if (!canReplay(document)) return null
  const { player, asked, revision } = replayableOdds(document)!
  const run = await replayAs(document.level, player, seed)
  const guest = guestsOf(document).find(player)
  // Its code has changed since.
  if (run.strategy && !guest) return null
  const who = asked.playerName === null ? '' : `, as ${asked.playerName}`
  return document.revision === revision ? { ...run, guest, who, revision } : null
}

export async function replay(document: LevelDocument, seed: number, title: string): Promise<void> {
  const run = await runOf(document, seed)
  if (run?.guest) await run.guest.replay({ seed, title: title + run.who })
  else if (run)
    openRun(document, { level: run.level, seed: run.seed, title: title + run.who, play: true })
}

/** Opens a run at the turn of a death on a cell or by a slayer, with the trail that led there. */
export async function replayDeath(document: LevelDocument, cause: Deaths | Slayer): Promise<void> {
  const run = await runOf(document, cause.seed)
  if (!run) return
  const { level, seed, who, revision, guest } = run
  // A lone hero's death is the run's end.
  if (guest) return guest.replay({ seed, title: `A death${who}`, turn: Infinity, followHero: 0 })
  const variation = variationOf(levelToData(level), levelToData(document.level))
  const death = await withProgress('Finding the death', ({ signal }) =>
    batchPool.lend(document, 1, ([worker]) =>
      worker.runUntil(signal, (jobs) => jobs.findDeath({ ...cause, seed }, variation)),
    ),
  )
  if (!death || document.revision !== revision) return
  const title = `${level.heroes[death.hero].name} dies at (${death.x}, ${death.y})${who}`
  openRun(document, { level, seed, title, turn: death.turn, followHero: death.hero })
}

const deathsAt = (document: LevelDocument, cell: Position | null): Deaths | undefined =>
  replayableOdds(document)?.report.deaths.find(({ x, y }) => x === cell?.x && y === cell.y)

/** A plain click must go on painting, so this takes the cell pointed at, or else asks for one. */
export function replayPointedDeath(document: LevelDocument): void {
  const pointed = deathsAt(document, useCanvas().cell)
  if (pointed) return void replayDeath(document, pointed)
  startPicking({
    label: 'Replay a Death',
    hint: 'Choose a cell where heroes died.',
    cursor: (_, cell) => (deathsAt(document, cell) ? 'pointer' : 'default'),
    press({ cell }) {
      const deaths = deathsAt(document, cell)
      if (deaths) {
        stopPicking()
        void replayDeath(document, deaths)
      } else if (canReplay(document)) notify(`No hero died at (${cell.x}, ${cell.y}).`)
      return null
    },
  })
}

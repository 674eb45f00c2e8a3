import type { Level } from '#core/level/level'
import { playerNamed } from '#core/level/player'
import { isPlayed, type Target } from '#core/level/target'
import { measuresOf } from '#core/players/measures'
import { MOST_PAR_WORK } from '#core/tune/par'
import { exactly } from '#core/simulation/batch/estimates'
import { standingOf, type Standing } from '#core/tune/standing'
import { computed, proxyRefs } from 'vue'
import { liveAnswer } from '../answers/live-answer'
import { balanceOf } from '../balance/balance-state'
import type { Odds } from '../balance/odds'
import { PlayerResults } from '../balance/player-results'
import { playSideBatches, watchSideWork, type SideBatch } from '../balance/side-work'
import { perDocument } from '../../workspace/documents/per-document'

export interface TargetRow {
  readonly target: Target
  readonly standing?: Standing
  readonly failure?: string
  readonly isStale: boolean
}

const playerOf = ({ player }: Target, { players }: Level) => playerNamed(player, players)

/** How a tab's level stands toward its targets. It is kept current while Balance shows. */
export const targetsOf = perDocument((document) => {
  const balance = balanceOf(document)
  const results = new PlayerResults()
  const nameOf = (revision: number, { seed, runs }: Pick<Odds['asked'], 'seed' | 'runs'>) =>
    `${revision} ${seed} ${runs}`
  const present = computed(() => nameOf(document.revision, balance.settings))

  const par = liveAnswer(
    document,
    () => (balance.isWatched && !document.level.targets.every(isPlayed)) || null,
    (jobs) => jobs.par(MOST_PAR_WORK),
    { isLong: true },
  )

  function parRow(target: Target): TargetRow {
    const { script, failure = par.status.failure ?? undefined } = par.last?.answer ?? {}
    const standing = script === undefined ? undefined : standingOf(target, exactly(script.length))
    return { target, standing, failure, isStale: par.isStale }
  }

  const rows = computed(() =>
    document.level.targets.map((target): TargetRow => {
      if (!isPlayed(target)) return parRow(target)
      const { of, report, failure } = results.get(playerOf(target, document.level))
      const standing = report && standingOf(target, measuresOf(report)[target.measure])
      return { target, standing, failure, isStale: of !== present.value }
    }),
  )
  /** Null until every target has a figure. */
  const metCount = computed(() =>
    rows.value.length > 0 && rows.value.every(({ standing, failure }) => standing ?? failure)
      ? rows.value.filter(({ standing }) => standing?.isMet).length
      : null,
  )

  function batchesOn({ level }: Odds, of: string): SideBatch[] {
    const players = level.targets.filter(isPlayed).map((target) => playerOf(target, level))
    return results.batchesOn(level, players, () => of)
  }

  watchSideWork(
    document,
    ({ level, revision, asked }) =>
      level.targets.length > 0 && nameOf(revision, asked) === present.value ? present.value : null,
    (odds, control) => playSideBatches(document, odds, batchesOn(odds, present.value), control),
  )

  return proxyRefs({ rows, metCount })
})

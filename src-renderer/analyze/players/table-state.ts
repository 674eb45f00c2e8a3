import type { Level } from '#core/level/level'
import { playerName, type Player } from '#core/level/player'
import { givenRunsOf, type GivenRuns } from '#core/players/play-as'
import { isExpert } from '#core/players/table'
import type { BatchReport } from '#core/simulation/batch/report'
import { computed, proxyRefs, watch } from 'vue'
import { balanceOf } from '../balance/balance-state'
import { baselineOf } from '../balance/baseline/baseline-state'
import { guestsOf, hardlyWins, needsExpert, playersOf } from '../balance/guests'
import type { Odds } from '../balance/odds'
import { PlayerResults, type PlayerResult } from '../balance/player-results'
import { playSideBatches, watchSideWork } from '../balance/side-work'
import { perDocument } from '../../workspace/documents/per-document'

export interface PlayerRow extends Omit<PlayerResult, 'of'> {
  readonly name: string
  readonly player: Player
  /** The user added it, and it is saved with the level. */
  readonly isOwn: boolean
  readonly isStale: boolean
  readonly given: GivenRuns | null
  /** Its batch on the baseline. */
  readonly before?: BatchReport
}

/** A tab's table of players. It is kept current while it shows. */
export const playerTableOf = perDocument((document) => {
  const [balance, baseline] = [balanceOf(document), baselineOf(document)]
  const players = computed(() => playersOf(document))
  const givenRuns = computed(() => players.value.map((it) => givenRunsOf(document.level, it)))
  const [present, pinned] = [new PlayerResults(), new PlayerResults()]
  const settings = () => `${balance.settings.seed} ${balance.settings.runs}`
  const presentName = computed(() => `${document.revision} ${settings()}`)
  const pinnedName = computed(() => `${baseline.pinned?.id} ${settings()}`)
  const guests = guestsOf(document)
  const named = (of: string, player: Player) => `${of} ${guests.find(player)?.edition}`

  const rows = computed(() =>
    players.value.map((player, place): PlayerRow => {
      const name = playerName(player)
      const [{ of, report, failure }, before] = [present.get(player), pinned.get(player)]
      const isOwn = document.level.players.includes(player)
      const given = givenRuns.value[place]
      if (given?.count === 0) return { name, player, isOwn, given, isStale: false }
      const isStale = of !== named(presentName.value, player)
      const isPaired =
        !given &&
        before.of === named(pinnedName.value, player) &&
        before.report?.seed === report?.seed
      return {
        given,
        name,
        player,
        isOwn,
        isStale,
        report,
        failure,
        before: isPaired ? before.report : undefined,
      }
    }),
  )

  /** Undefined until the others have all played the level as it is. */
  const doOthersNeverWin = computed(() => {
    const others = rows.value.filter(
      ({ player }) => player.kind === 'behavior' && !isExpert(player),
    )
    if (others.some(({ isStale }) => isStale)) return undefined
    return others.every(({ report }) => report && hardlyWins(report, document.level))
  })
  watch(doOthersNeverWin, (never) => {
    // A chosen row stays.
    if (never !== undefined && (never || !isExpert(balance.player)))
      needsExpert(document).value = never
  })

  /** Whichever player they are of: choosing a row leaves the table as it is. */
  const areCurrent = ({ revision, asked }: Odds) =>
    `${revision} ${asked.seed} ${asked.runs}` === presentName.value

  watchSideWork(
    document,
    (odds) =>
      balance.isShowing('players') && areCurrent(odds)
        ? `${presentName.value} ${pinnedName.value} ${players.value.length} ${guests.all.map(({ edition }) => edition)}`
        : null,
    (odds, control) => {
      const batchesOn = (level: Level, results: PlayerResults, name: string) =>
        results.batchesOn(level, players.value, (player) => named(name, player))
      const batches = batchesOn(odds.level, present, presentName.value)
      if (baseline.pinned)
        batches.push(...batchesOn(baseline.pinned.level, pinned, pinnedName.value))
      return playSideBatches(document, odds, batches, control)
    },
  )

  return proxyRefs({ rows })
})

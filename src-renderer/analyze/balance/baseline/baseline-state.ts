import type { Level } from '#core/level/level'
import { computed, proxyRefs, shallowRef } from 'vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { perDocument } from '../../../workspace/documents/per-document'
import { pinnedOf } from '../../../workspace/documents/pinned-level'
import { balanceOf } from '../balance-state'
import { isAskedAlike, measureOdds, type Odds } from '../odds'
import { watchSideWork } from '../side-work'
import { baselineFigures } from './baseline'

/** A tab's baseline. It is played again whenever the seed, the runs or the player change. */
export const baselineOf = perDocument((document: LevelDocument) => {
  const balance = balanceOf(document)
  const pinned = pinnedOf(document)
  const measured = shallowRef<Odds | null>(null)

  /** Those of the baseline that match the odds that show. */
  const odds = computed(() => {
    const [before, after] = [measured.value, balance.odds]
    return before && after && isAskedAlike(before, after) && !after.givenRuns ? before : null
  })
  const figures = computed(() => odds.value && baselineFigures(odds.value, balance.odds!))

  watchSideWork(
    document,
    ({ asked, givenRuns }) => {
      const isKnown = odds.value?.report.runs === asked.runs
      return pinned.value && !isKnown && !givenRuns
        ? `${pinned.value.id} ${asked.playerName} ${asked.edition}`
        : null
    },
    ({ asked, player, effort }, { signal, onProgress }) =>
      measureOdds(
        document,
        { ...asked, level: pinned.value!.level, player, effort, signal },
        (next) => {
          onProgress(next.report.runs / asked.runs)
          if (next.report.runs >= (odds.value?.report.runs ?? 0)) measured.value = next
        },
      ),
  )

  /** Keeps `level`, which must not change afterward. */
  function pin(name: string, level: Level): void {
    pinned.value = { id: crypto.randomUUID(), name, level }
    measured.value = null
    balance.refresh()
  }

  function pinPresent(): void {
    pin('the pinned level', document.level.clone())
    if (!balance.isStale && !balance.status.isBusy) measured.value = balance.odds
  }

  function clear(): void {
    pinned.value = measured.value = null
  }

  return proxyRefs({ pinned, odds, figures, pin, pinPresent, clear })
})

import {
  hazardKey,
  levelWithout,
  suspectsOf,
  USUALLY_TRIED,
  withoutFrom,
} from '#core/players/without'
import type { Hazard } from '#core/simulation/batch/harm'
import type { BatchReport } from '#core/simulation/batch/report'
import { computed, proxyRefs, shallowReactive, shallowRef, watch } from 'vue'
import { perDocument } from '../../../workspace/documents/per-document'
import { balanceOf } from '../balance-state'
import { ROUGH_RUNS } from '../odds'
import { playSideBatches, watchSideWork, type SideBatch } from '../side-work'

/** The list is made again with each refinement of the odds, so it stops here. */
const MOST_LISTED = 1000

/** A tab's monsters and traps with the harm that they do, and the odds without each. */
export const whyOf = perDocument((document) => {
  const balance = balanceOf(document)
  /** By `hazardKey`, for the batch that shows. */
  const reports = shallowReactive(new Map<string, BatchReport>())
  const triedCount = shallowRef(USUALLY_TRIED)
  const picked = shallowRef<readonly string[]>([])

  const batchName = computed(() => JSON.stringify([balance.odds?.revision, balance.odds?.asked]))
  watch(
    batchName,
    () => {
      reports.clear()
      picked.value = []
      triedCount.value = USUALLY_TRIED
    },
    { flush: 'sync' },
  )

  const suspects = computed(() =>
    balance.odds ? suspectsOf(balance.odds.level, balance.odds.report, MOST_LISTED) : [],
  )
  const rows = computed(() =>
    suspects.value.map((harm, place) => {
      const key = hazardKey(harm)
      const report = reports.get(key)
      const isWanted = place < triedCount.value || picked.value.includes(key)
      return {
        ...harm,
        key,
        isWanted,
        without: report && withoutFrom(balance.odds!.report, report),
      }
    }),
  )

  watchSideWork(
    document,
    ({ report, givenRuns }) => {
      const { isBusy } = balance.status
      if (!balance.isShowing('why') || balance.isStale || givenRuns) return null
      // Who the suspects are is a guess at first, and is asked again when the batch has ended.
      if (isBusy && report.runs < ROUGH_RUNS) return null
      return `${batchName.value} ${isBusy} ${triedCount.value} ${picked.value.length}`
    },
    (odds, control) => {
      const batches = rows.value
        .filter(({ isWanted }) => isWanted)
        .map((hazard): SideBatch => ({
          level: () => levelWithout(odds.level, hazard),
          player: odds.player,
          known: () => reports.get(hazard.key)?.runs ?? 0,
          onReport: (report) => reports.set(hazard.key, report),
        }))
      return playSideBatches(document, odds, batches, control)
    },
  )

  function tryWithout(hazard: Hazard): void {
    picked.value = [...picked.value, hazardKey(hazard)]
    balance.refresh()
  }

  function tryMore(): void {
    triedCount.value += USUALLY_TRIED
    balance.refresh()
  }

  return proxyRefs({ rows, tryWithout, tryMore })
})

export type HazardRow = ReturnType<typeof whyOf>['rows'][number]

import { setLevel } from '#core/edit/describe-changes'
import { THING_KINDS, type Level } from '#core/level/level'
import { levelToData } from '#core/level/level-data'
import type { Scope } from '#core/tune/parameters/ground'
import { usualChanges, type Changeable } from '#core/tune/parameters/parameters'
import { describeOutcome } from '#core/tune/outcome'
import type { TuneProgress, Tuning } from '#core/tune/tune'
import { withTweaks } from '#core/tune/tweak'
import { capitalize } from '#core/wording'
import { atOnce } from '#core/work'
import { proxy } from 'comlink'
import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import { isInSight } from '../../workspace/background/attention'
import { JobWorker } from '../../workspace/background/job-worker'
import { watchWork } from '../../workspace/background/watch-work'
import { balanceOf } from '../balance/balance-state'
import { workerCountFor } from '../balance/batch-workers'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { mapOf, objectsNow } from '../../files/maps/map-state'
import { announce, notify } from '../../ui/notices'
import type { TuneJobs, TuneRequest } from './tune.worker'

/** A search works on a copy, so it outlasts edits. Its results hold only for that state of the level. */
interface Job {
  readonly request: TuneRequest
  readonly level: Level
  readonly state: number | null
}

const NO_PROGRESS: TuneProgress = { phase: 'searching', share: 0, found: 0 }

/** No wall can go back into a map. */
const notToAdvise = ({ change = [], objects }: TuneRequest): readonly Changeable[] =>
  objects ? [...change, 'walls'] : change

function selectionOf({ level, state: { region, selectedIds } }: LevelDocument): Scope {
  const things = THING_KINDS.flatMap((list) =>
    level.things(list).flatMap(({ id }, index) => (selectedIds.has(id) ? [{ list, index }] : [])),
  )
  return { spans: region.spans, things }
}

/** A tab's tuner: what may change, the search, and its results. */
export const tunerOf = perDocument((document) => {
  const balance = balanceOf(document)
  const settings = shallowReactive({
    onlySelection: false,
    allowLuck: false,
    onlyForMap: true,
    /** In a game: whether a type's new number is applied in all levels, which the search did not play. */
    inWholeGame: false,
    budget: null as number | null,
  })
  const ticked = shallowRef<Changeable[] | null>(null)
  const map = computed(() => (settings.onlyForMap ? mapOf(document) : undefined))
  /** It follows the targets until the user chooses. */
  const change = computed({
    get: () =>
      (ticked.value ?? usualChanges(document.level.targets)).filter(
        (one) => !map.value || one !== 'walls',
      ),
    set: (chosen) => (ticked.value = chosen),
  })
  const job = shallowRef<Job | null>(null)
  const done = shallowRef<{ job: Job; tuning: Tuning } | null>(null)
  const progress = shallowRef(NO_PROGRESS)
  const chosen = shallowRef(0)
  const lastApplied = shallowRef<{ index: number; state: number | null } | null>(null)
  let worker: JobWorker<TuneJobs> | undefined

  /** Why a search cannot start. */
  const obstacle = computed(() => {
    if (!balance.hasHeroes) return 'Place a hero first.'
    if (document.level.targets.length === 0) return 'Add a target first.'
    if (change.value.length === 0) return 'Choose what may change.'
    const hasSelection = !document.state.region.isEmpty || document.hasSelectedThings
    return settings.onlySelection && !hasSelection
      ? 'Select the cells or things that may change.'
      : null
  })

  const isOnOriginal = (of: Job | null | undefined) => of?.state === document.history.state
  /** The result that the last edit applied. */
  const applied = computed(() =>
    lastApplied.value?.state === document.tab.history.state ? lastApplied.value.index : null,
  )
  const isStale = computed(
    () => !isOnOriginal(job.value ?? done.value?.job) && applied.value === null,
  )
  const outcome = computed(
    () =>
      done.value &&
      `${capitalize(describeOutcome(done.value.tuning, notToAdvise(done.value.job.request), 'check Allow luck'))}.`,
  )
  /** The changes to draw on the level. */
  const preview = computed(() => {
    if (!done.value || !isOnOriginal(done.value.job) || !balance.isShowing('tune')) return null
    return { level: done.value.job.level, changes: done.value.tuning.results[chosen.value].changes }
  })

  async function search(asked: Job, signal: AbortSignal): Promise<void> {
    const { level, request } = asked
    const onProgress = proxy(
      (next: TuneProgress) => void (signal.aborted || (progress.value = next)),
    )
    const count = workerCountFor(level, 'full')
    worker = new JobWorker(
      new Worker(new URL('./tune.worker.ts', import.meta.url), { type: 'module' }),
    )
    const tuning = await worker.runOnce(
      (jobs) => jobs.tune(levelToData(level), request, count, onProgress),
      signal,
    )
    done.value = { job: asked, tuning: tuning! }
    if (isInSight(document) && balance.isShowing('tune')) announce(outcome.value!)
    else notify(`The results for ${document.title} are in Balance, under Tune.`)
  }

  const cancel = () => void (job.value = null)
  const status = watchWork(() => job.value, search, { onEnd: cancel })

  function run(): void {
    if (obstacle.value) return
    done.value = lastApplied.value = null
    progress.value = NO_PROGRESS
    chosen.value = 0
    const request = {
      seed: balance.settings.seed,
      runs: settings.budget ?? undefined,
      change: change.value,
      allowLuck: settings.allowLuck,
      objects: map.value && objectsNow(document, map.value),
      scope: settings.onlySelection ? selectionOf(document) : undefined,
    }
    job.value = { request, level: document.level.clone(), state: document.history.state }
  }

  /** The search may end before it hears this, and then has no need to. */
  const finishNow = () => void worker?.run((jobs) => jobs.finishNow()).catch(() => {})

  /** In place of the one before, if that was the last edit. */
  function apply(index: number): void {
    if (!done.value || isStale.value) return
    if (applied.value !== null) document.goTo(document.history.position - 1)
    const { level } = document
    const tuned = withTweaks(level, done.value.tuning.results[index].changes)
    if (document.game && !settings.inWholeGame) tuned.types = level.types
    document.edit('Tune', atOnce(setLevel(level, tuned)))
    lastApplied.value = { index, state: document.tab.history.state }
    chosen.value = index
  }

  const figures = { done, progress, chosen, applied, obstacle, isStale, outcome, preview, status }
  return proxyRefs({ ...figures, settings, change, run, cancel, finishNow, apply })
})

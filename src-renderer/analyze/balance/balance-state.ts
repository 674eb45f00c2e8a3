import { playerName as nameOf } from '#core/level/player'
import { givenRunsOf } from '#core/players/play-as'
import { createGlobalState } from '@vueuse/core'
import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import { isInSight } from '../../workspace/background/attention'
import { pacedRevision } from '../../workspace/background/pace'
import { watchWork, type WorkStatus } from '../../workspace/background/watch-work'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { overlayKindOf } from '../../workspace/overlays/shown-overlay'
import { usePreference } from '../../ui/settings/settings-store'
import { useLayout } from '../../shell/layout-store'
import type { Effort } from './batch-workers'
import { guestsOf, playersOf } from './guests'
import { isAskedAlike, measureOdds, type Odds } from './odds'
import { viewsFor } from './views'

export const ODDS_OVERLAY_IDS = ['visits', 'deaths', 'gold', 'difference'] as const

export const useLive = createGlobalState(() => usePreference('balance.live', true))

const isSameBatch = (a: Odds, b: Odds): boolean => a.revision === b.revision && isAskedAlike(a, b)

const shareDone = ({ report, givenRuns, asked }: Odds) => report.runs / (givenRuns ?? asked.runs)

/** A tab's odds, and the batches that keep them current. */
export const balanceOf = perDocument((document) => {
  const [layout, live, paced] = [useLayout(), useLive(), pacedRevision(document)]
  const settings = shallowReactive({ seed: 1, runs: 10_000 })
  const chosenView = shallowRef('odds')
  const view = computed({
    get: () => viewsFor(document).find(({ id }) => id === chosenView.value)?.id ?? 'odds',
    set: (chosen) => (chosenView.value = chosen),
  })
  const odds = shallowRef<Odds | null>(null)
  const hasHeroes = computed(() => document.level.heroes.length > 0)
  const progress = shallowRef(0)
  const sideWork = shallowReactive<(WorkStatus & { progress: number })[]>([])
  /** How often Run has been pressed. */
  const requests = shallowRef(0)

  const chosenName = shallowRef<string | null>(null)
  /** Who plays in place of the level's heroes. It lapses while its row is gone, or has no runs. */
  const player = computed(() => {
    if (chosenName.value === null) return null
    const found = playersOf(document).find((row) => nameOf(row) === chosenName.value)
    return found && givenRunsOf(document.level, found)?.count !== 0 ? found : null
  })
  const playerName = computed(() => player.value && nameOf(player.value))
  const asked = computed(() => ({
    ...settings,
    playerName: playerName.value,
    edition: guestsOf(document).find(player.value)?.edition,
  }))

  const questionAt = (revision: number | null) => `${revision} ${JSON.stringify(asked.value)}`
  /** Names what is being asked: any other question makes the figures stale. */
  const question = computed(() => questionAt(document.revision))
  /** Those for which Run and Stop were pressed, a batch last began, and no more are needed. */
  const questions = shallowReactive({ requested: '', stopped: '', begun: '', settled: '' })

  const isStale = computed(() => {
    const shown = odds.value
    return (
      !!shown &&
      (shown.revision !== document.revision || !isAskedAlike(shown, { asked: asked.value }))
    )
  })

  /** A live batch ran out of time, or the batch was stopped. */
  const isCutShort = computed(() => !!odds.value && !status.isBusy && shareDone(odds.value) < 1)

  const isWatched = computed(
    () =>
      isInSight(document) &&
      (layout.isShowing('dock', 'balance') ||
        ODDS_OVERLAY_IDS.some((id) => id === overlayKindOf(document)?.id)),
  )

  const effort = computed((): Effort | null => {
    if (!hasHeroes.value || paced.value === null) return null
    if (questions.settled === question.value) return null
    if (questions.requested === question.value) return 'full'
    return live.value && isWatched.value ? 'live' : null
  })

  function show(next: Odds): void {
    progress.value = shareDone(next)
    // A batch that starts over leaves the finer figures until it has caught up with them.
    const shown = odds.value
    const isRougher = shown && isSameBatch(shown, next) && next.report.runs < shown.report.runs
    if (!isRougher) odds.value = next
  }

  const status = watchWork(
    () => effort.value && `${effort.value} ${questionAt(paced.value)}`,
    (_, signal) => {
      progress.value = 0
      questions.begun = question.value
      const request = { ...asked.value, player: player.value, effort: effort.value!, signal }
      return measureOdds(document, request, show)
    },
    { onEnd: () => (questions.settled = questions.begun) },
  )

  function run(): void {
    requests.value++
    Object.assign(questions, { requested: question.value, stopped: '', settled: '' })
  }

  function stop(): void {
    questions.settled = questions.stopped = question.value
  }

  /** For what the user has just asked about, which gets its answer even without Live. */
  function refresh(): void {
    questions.stopped = ''
    if (!live.value && (!odds.value || isStale.value)) run()
  }

  function choosePlayer(name: string | null): void {
    chosenName.value = name
    refresh()
  }

  return proxyRefs({
    settings,
    view,
    odds,
    player,
    playerName,
    sideWork,
    requests,
    progress,
    hasHeroes,
    isStale,
    isCutShort,
    isWatched,
    isStopped: computed(() => questions.stopped === question.value),
    isBusy: computed(() => status.isBusy || sideWork.some((work) => work.isBusy)),
    isShowing: (id: string) => view.value === id && layout.isShowing('dock', 'balance'),
    status,
    run,
    stop,
    refresh,
    choosePlayer,
  })
})

export function showView(document: LevelDocument, id: string): void {
  balanceOf(document).view = id
  useLayout().showPanel('dock', 'balance')
}

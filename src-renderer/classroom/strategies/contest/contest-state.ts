import type { StrategyPlayer } from '#core/level/player'
import { runContest, type Contest, type Entry, type Stage } from '#core/strategies/contest/contest'
import type { Cell, Judge } from '#core/strategies/contest/judge'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import { clamp, createGlobalState } from '@vueuse/core'
import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import { useDocuments } from '../../../workspace/documents/documents-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { showProblem } from '../../../files/problems'
import { notify } from '../../../ui/notices'
import { openLevel } from '../../../files/open'
import { suggestedStem } from '../../../files/save'
import { useLayout } from '../../../shell/layout-store'
import { newStrategy, playerOf, useShelf } from '../shelf'
import { runStrategy } from '../strategy-run'
import { startStrategyWorker } from '../strategy-worker'
import { readEntries, readStages, type Folder } from './read-folders'

const MOST_WORKERS = 8

/** A result, with the very code and levels that gave it. */
export interface Held {
  readonly contest: Contest
  readonly entries: readonly Entry[]
  readonly stages: readonly Stage[]
}

/** The contest outlasts its dialog, which a replay closes. */
export const useContest = createGlobalState(() => {
  const [documents, shelf] = [useDocuments(), useShelf()]
  const settings = shallowReactive({
    runs: STRATEGY_LIMITS.contestRuns as number,
    seed: 1,
    fog: false,
    /** Until a folder is chosen, the editor's strategies play the open tabs. */
    entries: null as Folder<Entry> | null,
    stages: null as Folder<Stage> | null,
  })
  const held = shallowRef<Held | null>(null)
  const progress = shallowRef<{ share: number; stop(): void } | null>(null)
  /** The tabs that show a stage, for as long as they are not edited. */
  const tabs = new WeakMap<Stage, { document: LevelDocument; revision: number }>()

  const playableTabs = computed(() => documents.all.filter(({ level }) => level.heroes.length > 0))
  const counts = computed(() => ({
    entries: (settings.entries?.items ?? shelf.all).length,
    stages: (settings.stages?.items ?? playableTabs.value).length,
  }))

  function stageOf(document: LevelDocument): Stage {
    const stage = { name: suggestedStem(document), level: document.level.clone() }
    tabs.set(stage, { document, revision: document.revision })
    return stage
  }

  /** The snapshots that have served a contest. */
  const spent = new WeakSet<object>()

  /** Gives whether there is then something to play, and the user still wants it. */
  async function readFoldersAgain(): Promise<boolean> {
    const { entries, stages } = settings
    if (entries && spent.has(entries.source)) {
      const message = `This browser cannot see what has changed in ${entries.source.name}. Choose the folder again.`
      notify({ tone: 'error', message })
      return false
    }
    const own = { share: 0, stop: () => void (progress.value = null) }
    progress.value = own
    try {
      if (entries) settings.entries = await readEntries(entries.source)
      if (stages) settings.stages = await readStages(stages.source)
      if (entries?.source.isSnapshot) spent.add(entries.source)
      return progress.value === own && counts.value.entries * counts.value.stages > 0
    } finally {
      if (progress.value === own) progress.value = null
    }
  }

  async function run(): Promise<void> {
    if (!(await readFoldersAgain().catch(showProblem('Could not read the folder')))) return
    const { runs, seed, fog } = settings
    const given: readonly Entry[] =
      settings.entries?.items ?? shelf.all.map((it) => ({ name: it.name, player: playerOf(it) }))
    const entries = given.map((it) => (it.player ? { ...it, player: { ...it.player, fog } } : it))
    const stages = settings.stages?.items ?? playableTabs.value.map(stageOf)
    const length = clamp(navigator.hardwareConcurrency, 1, MOST_WORKERS)
    const workers = Array.from({ length }, startStrategyWorker)
    const judges = workers.map((worker): Pick<Judge, 'playCell'> => ({
      playCell: (...cell) => worker.run((jobs) => jobs.playCell(...cell)),
    }))
    const stopped = Symbol()
    const stop = () => workers.forEach((worker) => worker.end(stopped))
    const onProgress = (done: number, all: number) =>
      (progress.value &&= { share: done / all, stop })
    progress.value = { share: 0, stop }
    try {
      const contest = await runContest(entries, stages, { runs, seed, judges, onProgress })
      held.value = { contest, entries, stages }
    } catch (error) {
      if (error !== stopped) throw error
    } finally {
      stop()
      progress.value = null
    }
  }

  function replay(player: StrategyPlayer, stage: Stage, { replay: seed }: Cell): Promise<void> {
    let tab = tabs.get(stage)
    if (!tab?.document.scope.active || tab.document.revision !== tab.revision) {
      const level = stage.level.clone()
      level.name ||= stage.name
      const document = openLevel(level)
      tabs.set(stage, (tab = { document, revision: document.revision }))
    }
    documents.active = tab.document
    const { name, code, fog } = player
    const own = shelf.all.find((it) => it.name === name && it.code === code)
    const strategy = own ?? newStrategy({ name, code, fog })
    shelf.choose(strategy)
    useLayout().showPanel('side', 'code')
    return runStrategy(tab.document, strategy, { player, seed })
  }

  return proxyRefs({ settings, held, progress, counts, run, replay })
})

import type { Position } from '#core/maze/cell'
import { ALGORITHMS, type AlgorithmId } from '#core/searches/algorithms'
import { nearestOpenCell, type Question } from '#core/searches/question'
import { Search } from '#core/searches/search'
import { Topology } from '#core/topology/topology'
import { useRafFn } from '@vueuse/core'
import { computed, reactive, shallowReactive, shallowRef, watch } from 'vue'
import type { View } from '#drawing/view'
import { LONGEST_FRAME_SECONDS } from '../../play/run/speed'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'

export type End = 'start' | 'goal'

export const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000]
/** The first speed is one that gets through half of the level's cells in this time. */
const USUAL_SECONDS = 30
const SLICE_MILLISECONDS = 8

/** What a tab keeps while its searches are closed. The recordings are large, and are made again. */
const choicesOf = perDocument((document) => {
  const { width, height } = document.level
  const choices = shallowReactive({
    algorithms: ['breadth-first', 'a-star'] as AlgorithmId[],
    paneCount: 1,
    /** Null follows the level's hero or exit. */
    start: null as Position | null,
    goal: null as Position | null,
    placing: 'goal' as End,
    doorsAreLocked: false,
    /** Infinity stays at the end, so that the result follows a dragged goal or an edit. */
    step: 0,
    speed: STEPS_A_SECOND.find((speed) => speed * USUAL_SECONDS >= (width * height) / 2)!,
    /** Null fits the level. */
    view: null as View | null,
  })
  document.onChanges((changes) => {
    if (choices.step < Infinity) choices.step = 0
    if (changes.some(({ type }) => type === 'grids')) choices.view = null
  })
  return choices
})

/** Searches of a tab's level on one timeline, for as long as the calling component lives. */
export function useSearches(document: LevelDocument) {
  const choices = choicesOf(document)
  const isRunning = shallowRef(false)
  /** Rises as more is recorded. */
  const progress = shallowRef(0)

  const topology = computed(() => new Topology(document.level))
  const endCell = (end: End) =>
    computed(() => {
      const { maze, heroes, exits, width, height } = document.level
      const usual = {
        start: heroes[chosenHero(document)] ?? { x: 0, y: 0 },
        goal: exits[0] ?? { x: width, y: height },
      }
      return nearestOpenCell(maze, choices[end] ?? usual[end])
    })
  const [start, goal] = [endCell('start'), endCell('goal')]

  const question = computed((): Question | null => {
    if (start.value === null || goal.value === null) return null
    const { doorsAreLocked } = choices
    const ends = { start: start.value, goal: goal.value }
    return { ...ends, topology: topology.value, width: document.level.width, doorsAreLocked }
  })

  /** Those shown come first. If none of them finds the shortest path, one more does, to judge them by. */
  const searches = computed<Search[]>((before = []) => {
    const asked = question.value
    if (!asked) return []
    const algorithms = choices.algorithms.slice(0, choices.paneCount).map((id) => ALGORITHMS[id])
    if (!algorithms.some(({ findsShortest }) => findsShortest))
      algorithms.push(ALGORITHMS['breadth-first'])
    return algorithms.map(
      (algorithm) =>
        before.find((search) => search.algorithm === algorithm && search.question === asked) ??
        new Search(algorithm, asked),
    )
  })
  const recorded = () => (void progress.value, searches.value)
  const shown = () => recorded().slice(0, choices.paneCount)

  const isRecorded = computed(() => recorded().every((search) => search.isRecorded))
  const length = computed(() => Math.max(0, ...shown().map((search) => search.length)))
  const step = computed(() => Math.min(Math.floor(choices.step), length.value))
  const isAtEnd = computed(() => isRecorded.value && step.value === length.value)

  function record(): void {
    const until = performance.now() + SLICE_MILLISECONDS
    const open = () => searches.value.filter((search) => !search.isRecorded)
    do for (const search of open()) search.advance()
    while (open().length > 0 && performance.now() < until)
    progress.value++
  }

  function moveTo(target: number): void {
    const isPastEnd = isRecorded.value && target >= length.value
    choices.step = isPastEnd || target === Infinity ? Infinity : Math.max(0, target)
    if (isPastEnd) isRunning.value = false
  }

  function goTo(target: number): void {
    isRunning.value = false
    moveTo(target)
  }

  function toggle(): void {
    if (choices.step === Infinity || isAtEnd.value) choices.step = 0
    isRunning.value = !isRunning.value
  }

  function tick({ delta }: { delta: number }): void {
    if (!isRecorded.value) record()
    if (!isRunning.value) return
    const steps = Math.min(delta / 1000, LONGEST_FRAME_SECONDS) * choices.speed
    moveTo(Math.min(choices.step + steps, length.value))
  }

  watch(question, () => choices.step < Infinity && goTo(0))
  watch(searches, record, { immediate: true })
  const frames = useRafFn(tick, { immediate: false })
  watch(
    () => isRunning.value || !isRecorded.value,
    (isBusy) => (isBusy ? frames.resume() : frames.pause()),
    { immediate: true },
  )

  return reactive({
    choices,
    isRunning,
    isRecorded,
    length,
    step,
    /** The keyboard's cell, on every pane. */
    cursor: shallowRef<Position | null>(null),
    shortest: computed(() => recorded().find((s) => s.algorithm.findsShortest)?.pathLength ?? null),
    shown,
    /** The step, as far as one search has it. Reading it tracks the recording. */
    stepOf: (search: Search) => (void progress.value, Math.min(step.value, search.length)),
    goTo,
    toggle,
  })
}

export type Searches = ReturnType<typeof useSearches>

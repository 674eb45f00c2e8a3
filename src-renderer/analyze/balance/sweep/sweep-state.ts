import { setSettings, setThings } from '#core/edit/describe-changes'
import { runSweep, usualTopOf, type SweepPoint } from '#core/sweep/sweep'
import { closestPoint, gapAround } from '#core/sweep/closest'
import { presetOf } from '#core/edit/types'
import { allowedRange, sweptThings, sweptValues } from '#core/sweep/subject'
import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import { requestedWork } from '../../../workspace/background/requested-work'
import { perDocument } from '../../../workspace/documents/per-document'
import { playAs } from '../edit-players'
import { balanceOf } from '../balance-state'
import { withBatchWorkers } from '../batch-workers'
import { guestsOf } from '../guests'
import { subjectOptions } from './subjects'

interface Plot {
  question: string
  topic: string
  points: SweepPoint[]
  share: number
}

/** A tab's sweep: what is varied, the points so far, and the value closest to the target. */
export const sweepOf = perDocument((document) => {
  const balance = balanceOf(document)
  const batch = balance.settings
  const settings = shallowReactive({ subject: '', runs: 1000, targetPercent: 70 })
  const options = computed(() => subjectOptions(document, settings.subject, balance.player))
  const option = computed(
    () => options.value.find(({ value }) => value === settings.subject) ?? options.value[0],
  )

  const range = computed(() => option.value && allowedRange(document.level, option.value.subject))
  const tops = shallowReactive(new Map<string, number>())
  /** Undefined where the range is small enough to be swept whole. */
  const upTo = computed({
    get() {
      const usual = option.value && usualTopOf(document.level, option.value.subject)
      return usual && Math.min(range.value.max, tops.get(option.value.value) ?? usual)
    },
    set: (top) => top !== undefined && tops.set(option.value.value, top),
  })

  /** Names what the plot is of. One of a player's noise holds whatever noise that player has. */
  const topic = computed(() => {
    const { player } = balance
    const isOfNoise = option.value?.value === 'noise' && player?.kind === 'behavior'
    const who = isOfNoise ? player.behavior : balance.playerName
    return `${option.value?.value} ${who} ${guestsOf(document).find(player)?.edition}`
  })
  const question = computed(() =>
    [document.revision, topic.value, batch.seed, settings.runs, upTo.value].join(' '),
  )
  const plot = shallowRef<Plot | null>(null)

  const points = computed(() => (plot.value?.topic === topic.value && plot.value?.points) || [])
  const isStale = computed(() => plot.value?.question !== question.value)
  const progress = computed(() => (isStale.value ? 0 : plot.value!.share))
  const closest = computed(() =>
    closestPoint(points.value, settings.targetPercent / 100, option.value?.present),
  )

  const isFinished = computed(() => progress.value === 1)
  const gap = computed(() =>
    isFinished.value ? gapAround(points.value, settings.targetPercent / 100) : null,
  )
  /** Where things differ, an unfinished sweep has no present value to be better than. */
  const canApply = computed(() => {
    const { present } = option.value
    return closest.value?.value !== present && (present !== undefined || isFinished.value)
  })

  const work = requestedWork(
    () => question.value,
    (question, signal) => {
      const [{ subject }, { player }, about] = [option.value, balance, topic.value]
      const onProgress = (points: SweepPoint[], share: number) =>
        (plot.value = { question, topic: about, points, share })
      const asked = { seed: batch.seed, runs: settings.runs, upTo: upTo.value, signal, onProgress }
      return withBatchWorkers(document, 'full', (workers) =>
        runSweep(document.level, subject, { ...asked, player, workers }),
      )
    },
  )

  function applyClosest(): void {
    const [{ value }, { player }] = [closest.value!, balance]
    if (player?.kind === 'behavior' && option.value.value === 'noise')
      playAs(document, { ...player, noise: value })
    else applyToLevel(value)
    // The plot holds for every value of the swept number, so this edit leaves it current.
    plot.value = { ...plot.value!, question: question.value }
  }

  function applyToLevel(value: number): void {
    const { level } = document
    const { label, subject, type } = option.value
    const types = level.types.map((each) => {
      if (each !== type) return each
      return {
        ...each,
        values: { ...each.values, ...sweptValues(presetOf(each), subject.key, value) },
      }
    })
    // The top would otherwise follow the new value.
    if (upTo.value !== undefined) tops.set(option.value.value, upTo.value)
    document.edit(`Set ${label} to ${value}`, [
      ...setThings(level, subject.kind, sweptThings(level, subject, value)),
      ...setSettings(level, { types }),
    ])
  }

  const figures = {
    options,
    option,
    points,
    isStale,
    progress,
    closest,
    gap,
    canApply,
    range,
    upTo,
  }
  return proxyRefs({ ...figures, settings, ...work, applyClosest })
})

import { computed, proxyRefs, shallowRef } from 'vue'
import type { Arrival } from '#core/game/arrival'
import { packLevel, type PackedLevel } from '#core/level/level-data'
import { GLANCE_WORK, pauseBeforeLongWork } from '../../analyze/answers/live-answer'
import { copyFor } from '../../workspace/background/hand-over'
import { watchWork } from '../../workspace/background/watch-work'
import { isOpen } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perGame } from '../../workspace/documents/per-document'
import { stateToWorkOn, useGameWorker, useRefresh } from './game-work'
import type { WholeReview } from './game.worker'
import { verdictOf, type LevelVerdict } from './standing'
import { wholeOf } from './whole'

const FIRST_WORK = 3 * GLANCE_WORK
const DEEPER = 8
/** The worker remembers what it has proven, so after an edit it is worth waiting for. */
const GRACE_MILLISECONDS = 1500

const versionOf = ({ id, history }: LevelDocument) => `${id} ${history.state}`

const AFTER_DAMAGE: LevelVerdict = {
  standing: 'open',
  text: 'Not known yet. It comes after a damaged level.',
  isFinal: true,
}

/**
 * The verdicts on a game and its levels, kept current through edits. Only the levels that have changed,
 * and those whose arrivals have, are judged again.
 */
export const verdictsOf = perGame((game) => {
  const judged = new WeakMap<
    LevelDocument,
    { subject: string; work: number; verdict: LevelVerdict }
  >()
  const reviewed = shallowRef<{ subject: string; work: number; review: WholeReview } | null>(null)
  const work = shallowRef(FIRST_WORK)
  const { track, refresh } = useRefresh()
  let isCanceled = false
  const inWorker = useGameWorker(() => (isCanceled ? 0 : GRACE_MILLISECONDS))
  let next = 0

  const carries = computed(() => game.outline.carry.length > 0)
  /** All that a review of the whole goes by. The texts are no part of it. */
  const whole = computed(() => {
    const { carry, levels } = game.outline
    const states = levels.map((entry) => (isOpen(entry) ? versionOf(entry.document) : ''))
    return [...carry, ...states].join()
  })
  const subjectOf = (document: LevelDocument) =>
    carries.value ? whole.value : String(document.history.state)

  /** The last one, which may be for the game as it was before an edit. */
  function ofLevel(document: LevelDocument): (LevelVerdict & { isStale: boolean }) | undefined {
    track()
    const known = judged.get(document)
    return known && { ...known.verdict, isStale: known.subject !== subjectOf(document) }
  }

  function isSettled(document: LevelDocument): boolean {
    const known = judged.get(document)
    return (
      known?.subject === subjectOf(document) && (known.verdict.isFinal || known.work >= work.value)
    )
  }

  async function judgeEach(signal: AbortSignal): Promise<void> {
    const { documents } = game
    reviewed.value = null
    for (const { state } of documents) state.arrival = undefined
    const waiting = new Set(documents.filter((document) => !isSettled(document)))
    while (waiting.size > 0) {
      const document = waiting.has(game.shown) ? game.shown : documents[next++ % documents.length]
      if (!waiting.delete(document)) continue
      const asked = { subject: subjectOf(document), work: work.value }
      const review = await inWorker(signal, (jobs) =>
        jobs.judge(copyFor(document.level), asked.work),
      )
      judged.set(document, { ...asked, verdict: verdictOf(review, document.level) })
      void refresh()
    }
  }

  async function reviewWhole(signal: AbortSignal): Promise<void> {
    const { documents, outline } = game
    const asked = { subject: whole.value, work: work.value }
    const isKnown = reviewed.value?.subject === asked.subject && reviewed.value.work >= asked.work
    if (isKnown && documents.every(isSettled)) return
    const hear = (index: number, verdict: LevelVerdict, arrival: Arrival | null) => {
      judged.set(documents[index], { ...asked, verdict })
      documents[index].state.arrival = arrival
      void refresh()
    }
    const damagedAt = outline.levels.findIndex((entry) => !isOpen(entry))
    const reached = damagedAt < 0 ? documents : documents.slice(0, damagedAt)
    for (let index = reached.length; index < documents.length; index++)
      hear(index, AFTER_DAMAGE, null)
    const held = await inWorker(signal, (jobs) => jobs.heldNames())
    const levels = reached.map((document): [string, PackedLevel?] => {
      const name = versionOf(document)
      return held.has(name) ? [name] : [name, packLevel(document.level)]
    })
    await inWorker(signal, (jobs) => jobs.beginReview(levels, outline.carry, asked.work))
    for (let index = 0; ;) {
      const part = await inWorker(signal, (jobs) => jobs.reviewOn())
      for (const review of part.levels) {
        hear(index, verdictOf(review, documents[index].level), review.arrival)
        index++
      }
      if (part.whole) return void (reviewed.value = { ...asked, review: part.whole })
    }
  }

  const status = watchWork(
    () => (stateToWorkOn(game) === null ? null : `${work.value} ${whole.value}`),
    async (_, signal) => {
      isCanceled = false
      await pauseBeforeLongWork(signal)
      await (carries.value ? reviewWhole : judgeEach)(signal)
    },
    {
      // After a failure, no level's own verdict may go on waiting for an arrival.
      onEnd() {
        if (carries.value) for (const { state } of game.documents) state.arrival ??= null
      },
    },
  )

  const review = computed(() =>
    carries.value && reviewed.value?.subject === whole.value ? reviewed.value.review : null,
  )

  /** Goes on from the shortest search that left a doubt, which may have been a longer one. */
  function searchLonger(): void {
    const doubtful = game.documents.flatMap((document) => {
      const known = judged.get(document)
      return known && (carries.value || !known.verdict.isFinal) ? known.work : []
    })
    work.value = DEEPER * (doubtful.length > 0 ? Math.min(...doubtful) : work.value)
  }

  return proxyRefs({
    status,
    ofLevel,
    review,
    whole: computed(() => {
      const verdicts = game.documents.flatMap((document) => ofLevel(document) ?? [])
      return wholeOf(
        game,
        verdicts.filter(({ isStale }) => !isStale),
        review.value,
      )
    }),
    /** Those in sight are judged first. */
    beginAt: (index: number) => void (next = index),
    searchLonger,
    isSearchingLonger: computed(() => status.isBusy && work.value > FIRST_WORK),
    /** What the longer search has found stays. */
    cancel() {
      isCanceled = true
      work.value = FIRST_WORK
    },
  })
})

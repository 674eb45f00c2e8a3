import { computed, proxyRefs, shallowRef } from 'vue'
import { GLANCE_WORK, pauseBeforeLongWork } from '../../analyze/answers/live-answer'
import { copyFor } from '../../workspace/background/hand-over'
import { watchWork } from '../../workspace/background/watch-work'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perGame } from '../../workspace/documents/per-document'
import { stateToWorkOn, useGameWorker, useRefresh } from './game-work'
import type { LevelVerdict } from './standing'
import { wholeOf } from './whole'

const FIRST_WORK = 2 * GLANCE_WORK
const DEEPER = 8

/** The verdicts on a game and its levels, kept current through edits. */
export const verdictsOf = perGame((game) => {
  const judged = new WeakMap<
    LevelDocument,
    { state: number | null; work: number; verdict: LevelVerdict }
  >()
  const work = shallowRef(FIRST_WORK)
  const { track, refresh } = useRefresh()
  const inWorker = useGameWorker()
  let next = 0

  function ofLevel(document: LevelDocument): LevelVerdict | undefined {
    track()
    const known = judged.get(document)
    return known?.state === document.history.state ? known.verdict : undefined
  }

  async function judgeEach(signal: AbortSignal): Promise<void> {
    const { documents } = game
    const waiting = new Set(
      documents.filter(
        (document) =>
          !ofLevel(document) ||
          (!ofLevel(document)!.isFinal && judged.get(document)!.work < work.value),
      ),
    )
    while (waiting.size > 0) {
      const document = waiting.has(game.shown) ? game.shown : documents[next++ % documents.length]
      if (!waiting.delete(document)) continue
      const asked = { state: document.history.state, work: work.value }
      const verdict = await inWorker(signal, (jobs) =>
        jobs.judge(copyFor(document.level), asked.work),
      )
      judged.set(document, { ...asked, verdict })
      void refresh()
    }
  }

  const status = watchWork(
    () => (stateToWorkOn(game) === null ? null : `${game.history.state} ${work.value}`),
    async (_, signal) => {
      await pauseBeforeLongWork(signal)
      await judgeEach(signal)
    },
  )

  return proxyRefs({
    status,
    ofLevel,
    whole: computed(() => wholeOf(game, ofLevel)),
    arrivalsKnown: 0,
    /** Those in sight are judged first. */
    beginAt: (index: number) => void (next = index),
    searchLonger: () => void (work.value *= DEEPER),
  })
})

import { DEFAULT_SOLVE_SECONDS, type Solution } from '#core/analysis/solver/solve'
import { SOLVER_SEED } from '#core/analysis/solver/replay'
import { atWorst, solutionLevel } from '#core/analysis/solver/variants'
import { proxy } from 'comlink'
import { computed, proxyRefs, shallowRef } from 'vue'
import { judgedHero } from '../answers/judged-hero'
import { GLANCE_WORK, glanceAt, searchIn } from '../answers/live-answer'
import { reviewOf } from '../answers/review'
import { isInSight } from '../../workspace/background/attention'
import { pacedRevision } from '../../workspace/background/pace'
import { watchWork } from '../../workspace/background/watch-work'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import { perDocument } from '../../workspace/documents/per-document'
import { openRun } from '../../play/run/open-run'
import { useLayout } from '../../shell/layout-store'
import { bestOfBoth } from './best-of-both'

const LONGER_SECONDS = 60

/** `proven` does not speak of the odds. */
const isSettled = ({ proven, odds }: Solution): boolean => proven && odds.high - odds.low < 1e-6

/** Best play for the chosen hero, kept current while the Solver panel shows. */
export const solverOf = perDocument((document) => {
  const paced = pacedRevision(document)
  const hero = computed(() => chosenHero(document))
  const judged = computed(() => judgedHero(document))
  const question = computed(() => `${document.revision} ${JSON.stringify(judged.value)}`)
  const found = shallowRef<{ question: string; solution: Solution } | null>(null)
  const isStale = computed(() => found.value?.question !== question.value)
  /** How long the user wants a question searched: 0 once the search is over or canceled. */
  const allowed = shallowRef<{ question: string; seconds: number } | null>(null)
  const allow = (seconds: number) => void (allowed.value = { question: question.value, seconds })

  function wantedSeconds(): number {
    if (!judged.value || !document.level.heroes[hero.value] || paced.value !== document.revision)
      return 0
    if (allowed.value?.question === question.value) return allowed.value.seconds
    // The verdict gets the processor first.
    const { isJudgmentStale, failure } = reviewOf(document)
    if (isJudgmentStale && !failure) return 0
    return isInSight(document) && useLayout().isShowing('dock', 'solver')
      ? DEFAULT_SOLVE_SECONDS
      : 0
  }

  const status = watchWork(
    () => (wantedSeconds() > 0 ? `${question.value} ${wantedSeconds()}` : null),
    async (_, signal) => {
      const [asked, who] = [question.value, judged.value!]
      const keep = (solution: Solution): void => {
        if (asked !== question.value) return
        const known = isStale.value ? null : found.value!.solution
        found.value = { question: asked, solution: known ? bestOfBoth(known, solution) : solution }
      }
      keep(await glanceAt(document, (jobs) => jobs.solve(who, { work: GLANCE_WORK })))
      if (isStale.value || isSettled(found.value!.solution)) return
      const seconds = wantedSeconds()
      keep(await searchIn(document, signal, (jobs) => jobs.solve(who, { seconds }, proxy(keep))))
    },
    { onEnd: () => allow(0) },
  )

  function play(script: string, title: string): void {
    const level = solutionLevel(atWorst(document.levelOnArrival), hero.value, script)
    openRun(document, { level, title, seed: SOLVER_SEED, followHero: 0, play: true })
  }

  return proxyRefs({
    hero,
    solution: computed(() => found.value?.solution ?? null),
    isStale,
    isSettled: computed(() => !!found.value && isSettled(found.value.solution)),
    status,
    searchLonger: () => allow(LONGER_SECONDS),
    stop: () => allow(0),
    play,
  })
})

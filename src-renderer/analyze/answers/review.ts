import { DEFAULT_CHECK_WORK, type Judgment, type Problem } from '#core/analysis/check'
import { firstAt } from '#core/level/thing-index'
import { movesByChance } from '#core/mechanics/monster'
import { proxy, type Remote } from 'comlink'
import { computed, proxyRefs, shallowRef } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { failureWords, judgmentWords } from './verdict-words'
import type { AnswerJobs } from './answers.worker'
import { judgedHero, type JudgedHero } from './judged-hero'
import { GLANCE_WORK, liveAnswer, verdictPool } from './live-answer'

/** Most reviews end within this, and then the verdict changes only once. */
const PATIENCE_MILLISECONDS = 20

/** Whether it is about a key that opens nothing here, but something in a later level of the game. */
function isOfKeyForLater(document: LevelDocument, { kind, place }: Problem): boolean {
  const { game, level } = document
  if (kind !== 'key-unused' || !game?.outline.carry.includes('keys')) return false
  const key = firstAt(level.items, place!.x, place!.y)?.key
  return game.documents
    .slice(game.documents.indexOf(document) + 1)
    .some(({ level: { doors, pits } }) => [...doors, ...pits].some((lock) => lock.key === key))
}

/**
 * The level's problems and the verdict for the chosen hero. A glance follows every edit; if that
 * leaves a doubt, a search as long as that of `mazewright check` comes after it.
 */
export const reviewOf = perDocument((document) => {
  const hero = () => judgedHero(document)
  const question = () => `${document.revision} ${JSON.stringify(hero())}`
  /** Whether it can be won is known long before all the rest. */
  const early = shallowRef<{ question: string; judgment: Judgment } | null>(null)

  const reviewWith = (work: number) => (jobs: Remote<AnswerJobs>, hero: JudgedHero) => {
    const [asked, shownFrom] = [question(), performance.now() + PATIENCE_MILLISECONDS]
    function hear(judgment: Judgment): void {
      if (judgment.verdict.winnable === 'unknown') return
      const show = () => asked === question() && (early.value = { question: asked, judgment })
      setTimeout(show, shownFrom - performance.now())
    }
    return jobs.review(hero, work, proxy(hear))
  }

  const glance = liveAnswer(document, hero, reviewWith(GLANCE_WORK), { pool: verdictPool })
  const hasDoubt = computed(() => !glance.isStale && !glance.last!.answer.isFinal)
  const search = liveAnswer(
    document,
    () => (hasDoubt.value ? hero() : null),
    reviewWith(DEFAULT_CHECK_WORK),
    { isLong: true },
  )

  const isSearched = computed(() => hasDoubt.value && !search.isStale)
  const review = computed(() => (isSearched.value ? search : glance).last?.answer ?? null)
  const isSearching = computed(() => !isSearched.value && review.value?.isFinal === false)
  const isEarly = computed(
    () =>
      early.value?.question === question() &&
      (glance.isStale || (isSearching.value && review.value!.judgment!.verdict.doubt === 'limit')),
  )
  const judgment = computed(() => (isEarly.value ? early.value : review.value)?.judgment)
  const failure = computed(
    () => glance.status.failure ?? (hasDoubt.value ? search.status.failure : null),
  )
  const words = computed(() => {
    if (failure.value) return failureWords(failure.value)
    const { heroes, monsters } = document.level
    const names = heroes.map(({ name }) => name)
    return judgmentWords(judgment.value, names, isSearching.value, monsters.some(movesByChance))
  })
  return proxyRefs({
    review,
    judgment,
    words,
    isJudgmentStale: computed(() => glance.isStale && !isEarly.value),
    isSearching,
    problems: computed(() =>
      (review.value?.problems ?? []).filter(
        (found) =>
          (found.kind !== 'undecided' || !isSearching.value) && !isOfKeyForLater(document, found),
      ),
    ),
    isStale: computed(() => glance.isStale),
    failure,
    retry: () => (hasDoubt.value ? search : glance).retry(),
  })
})

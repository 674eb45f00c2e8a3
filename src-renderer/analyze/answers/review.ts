import { DEFAULT_CHECK_WORK } from '#core/analysis/check'
import { computed, proxyRefs } from 'vue'
import { chosenHero } from '../../workspace/documents/chosen-hero'
import { perDocument } from '../../workspace/documents/per-document'
import { GLANCE_WORK, liveAnswer } from './live-answer'

/**
 * The level's problems and the verdict for the chosen hero. A glance follows every edit; if that
 * leaves a doubt, a search as long as that of `mazewright check` comes after it.
 */
export const reviewOf = perDocument((document) => {
  const hero = () => chosenHero(document)
  const glance = liveAnswer(document, hero, (jobs, hero) => jobs.review(hero, GLANCE_WORK))
  const hasDoubt = computed(() => !glance.isStale && !glance.last!.answer.isFinal)
  const search = liveAnswer(
    document,
    () => (hasDoubt.value ? hero() : null),
    (jobs, hero) => jobs.review(hero, DEFAULT_CHECK_WORK),
    { isLong: true },
  )

  const isSearched = computed(() => hasDoubt.value && !search.isStale)
  const review = computed(() => (isSearched.value ? search : glance).last?.answer ?? null)
  const isSearching = computed(() => !isSearched.value && review.value?.isFinal === false)
  return proxyRefs({
    review,
    isSearching,
    problems: computed(() =>
      (review.value?.problems ?? []).filter(
        ({ kind }) => kind !== 'undecided' || !isSearching.value,
      ),
    ),
    isStale: computed(() => glance.isStale),
    failure: computed(
      () => glance.status.failure ?? (hasDoubt.value ? search.status.failure : null),
    ),
    retry: () => (hasDoubt.value ? search : glance).retry(),
  })
})

import type { Hero } from '#core/level/hero'
import { shallowRef, watch } from 'vue'
import { perDocument } from '../../workspace/documents/per-document'

/** The hero that was selected last, or else the first: selecting a monster must not forget it. */
export const lastHeroOf = perDocument((document) => {
  const id = shallowRef<number>()
  watch(
    () => document.state.selectedIds,
    () => (id.value = document.selected('heroes')[0]?.id ?? id.value),
    { immediate: true },
  )
  return (): Hero | undefined => {
    const { heroes } = document.level
    return heroes.find((hero) => hero.id === id.value) ?? heroes[0]
  }
})

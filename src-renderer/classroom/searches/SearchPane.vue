<script setup lang="ts">
import { formatCount } from '#core/limits'
import { ALGORITHMS, type AlgorithmId } from '#core/searches/algorithms'
import type { Search } from '#core/searches/search'
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Searches } from './search-state'
import SearchCanvas from './SearchCanvas.vue'
import SearchCounts from './SearchCounts.vue'

const { search, searches } = defineProps<{
  document: LevelDocument
  searches: Searches
  search: Search
  /** The words stand beside the drawing, and not above and below it. */
  isAside: boolean
}>()
const algorithm = defineModel<AlgorithmId>({ required: true })

const moment = computed(() => search.at(searches.stepOf(search)))
const pathLength = computed(() => (moment.value.outcome === 'found' ? search.pathLength : null))

const verdict = computed(() => {
  if (moment.value.outcome === 'no path') return 'No path: the goal cannot be reached'
  if (pathLength.value === null) return null
  if (searches.shortest === null) return 'Found a path'
  const extra = pathLength.value - searches.shortest
  return extra > 0
    ? `Found: ${formatCount(extra)} longer than the shortest`
    : 'Found a shortest path'
})

/** Sized for the longest count, so that the figures neither jump nor overflow as they grow. */
const digits = computed(() => Math.max(4, formatCount(searches.length).length))
</script>

<template>
  <section class="pane" :aria-label="search.algorithm.name" :style="{ '--digits': digits }">
    <div class="layout" :class="isAside ? 'aside' : 'around'">
      <select v-model="algorithm" class="input" aria-label="Search">
        <option v-for="({ name }, id) in ALGORITHMS" :key="id" :value="id">{{ name }}</option>
      </select>
      <p class="verdict" :class="{ muted: !verdict }" role="status">
        {{ verdict ?? search.algorithm.rule }}
      </p>
      <SearchCanvas class="drawing" :document :searches :search />
      <SearchCounts class="counts" :moment :path-length />
    </div>
  </section>
</template>

<style scoped>
.pane {
  flex: 1;
  container-type: size;
  outline: 0.5px solid var(--border);
  text-align: center;
}
.layout {
  display: grid;
  height: 100%;
  padding: 6px;
}
.around {
  --name: 6cqh;
  --label: min(4.5cqw, 3.8cqh);
  --count: min(10cqh, 48cqw / var(--digits));
  grid-template: 'name' auto 'verdict' auto 'drawing' minmax(0, 1fr) 'counts' auto / 100%;
}
.around .counts {
  grid-template-columns: repeat(3, 1fr);
}
.aside {
  --name: min(3.6cqw, 10cqh);
  --label: min(2.2cqw, 6.6cqh);
  --count: min(14cqh, 7cqw, 26cqw / var(--digits));
  grid-template:
    'name drawing' auto 'verdict drawing' auto 'counts drawing' minmax(0, 1fr)
    / 30% 70%;
}
.aside .verdict {
  height: 2.8em;
}
.aside .counts {
  align-content: space-evenly;
  padding: 0 6%;
}
.aside .counts > :deep(div) {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
select.input {
  grid-area: name;
  justify-self: center;
  height: auto;
  border-color: var(--border);
  background: var(--surface);
  font-size: var(--name);
  font-weight: 700;
  text-align: center;
}
.verdict {
  grid-area: verdict;
  font-size: var(--label);
  font-weight: 600;
}
.drawing {
  grid-area: drawing;
}
.counts {
  grid-area: counts;
}
</style>

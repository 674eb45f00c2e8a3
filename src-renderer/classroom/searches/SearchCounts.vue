<script setup lang="ts">
import { formatCount } from '#core/limits'
import type { Moment } from '#core/searches/search'
import { computed } from 'vue'
import { useSettings } from '../../ui/settings/settings-store'
import { searchColors } from './colors'

/** The counts, whose signs are also the key to the drawing. Its pane gives `--label` and `--count` their sizes. */
defineProps<{ moment: Moment; pathLength: number | null }>()

const settings = useSettings()
const colors = computed(() => searchColors(settings.isDark))
</script>

<template>
  <dl class="figures">
    <div>
      <dt>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <rect width="20" height="20" :fill="colors.visited" />
          <rect x="8" y="8" width="4" height="4" :fill="colors.onVisited" />
        </svg>
        Visited
      </dt>
      <dd>{{ formatCount(moment.visited) }}</dd>
    </div>
    <div>
      <dt>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 1l9 9-9 9-9-9z" :fill="colors.frontier" :stroke="colors.ink" />
        </svg>
        Frontier
      </dt>
      <dd>{{ formatCount(moment.frontier) }}</dd>
    </div>
    <div>
      <dt>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M0 16h10V4h10" fill="none" :stroke="colors.path" stroke-width="6" />
        </svg>
        Path
      </dt>
      <dd v-if="pathLength !== null">{{ formatCount(pathLength) }}</dd>
      <dd v-else>{{ moment.outcome === 'no path' ? 'None' : '–' }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  margin: 0;
}
dt {
  display: flex;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  font-size: var(--label);
  font-weight: 600;
}
svg {
  width: 1.1em;
}
dd {
  margin: 0;
  font-size: var(--count);
  font-weight: 700;
  line-height: 1.1;
}
</style>

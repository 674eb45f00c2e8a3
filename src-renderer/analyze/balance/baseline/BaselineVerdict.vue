<script setup lang="ts">
import { formatCount } from '#core/limits'
import type { Change } from '#core/simulation/batch/outcomes'
import { counted } from '#core/wording'
import { computed } from 'vue'
import { describeChange } from '../wording'
import type { Pinned } from '../../../workspace/documents/pinned-level'

/** `change` is null where the two versions count different things, and undefined until it is known. */
const { pinned, change } = defineProps<{ pinned: Pinned; change?: Change | null }>()

const VERDICTS = {
  higher: 'Easier than',
  lower: 'Harder than',
  same: 'Same odds as',
  unclear: 'No clear change from',
} satisfies Record<Change['verdict'], string>

const verdict = computed(() => {
  if (change === undefined) return 'Playing'
  return change ? VERDICTS[change.verdict] : 'Not comparable with'
})
const reason = computed(() => {
  if (!change) return change === null ? 'Only one of the two has an exit.' : ''
  const moved = `${formatCount(change.rose)} went better and ${formatCount(change.fell)} worse`
  return `Of ${counted(change.runs, 'seed')} played on both, ${moved}. ${describeChange(change)}`
})
</script>

<template>
  <p
    class="verdict truncate"
    :title="`${verdict} ${pinned.name}. ${reason}`"
    data-testid="baseline-verdict"
  >
    <strong>{{ verdict }}</strong> {{ pinned.name }}
  </p>
</template>

<style scoped>
.verdict {
  flex: none;
  font-size: 11.5px;
}
</style>

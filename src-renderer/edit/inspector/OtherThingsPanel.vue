<script setup lang="ts">
import { computed } from 'vue'
import { capitalize } from '#core/wording'
import type { LevelDocument } from '../../workspace/documents/level-document'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { otherKindsOf } from './other-kinds'
import ThingPanel from './ThingPanel.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const { chosen, offered, hasSeveral } = otherKindsOf(document)
const options = computed(() => offered.value.map((value) => ({ value, label: capitalize(value) })))
</script>

<template>
  <SegmentedControl v-if="hasSeveral" v-model="chosen" class="kinds" label="Kind" :options />
  <ThingPanel :key="chosen" :document :kind="chosen" />
</template>

<style scoped>
.kinds {
  flex-wrap: wrap;
  margin: 8px 8px 0;
}
.kinds :deep(label) {
  flex: 1;
  justify-content: center;
  padding: 0 4px;
}
</style>

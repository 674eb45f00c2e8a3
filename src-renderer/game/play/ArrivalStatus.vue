<script setup lang="ts">
import { capitalize } from '#core/wording'
import { computed } from 'vue'
import { judgedAs } from '../../analyze/answers/judged-hero'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** Leads up to the level's verdict. */
const { document } = defineProps<{ document: LevelDocument }>()

const terms = computed(() => capitalize(judgedAs(document)))
</script>

<template>
  <span v-if="terms" class="arrival truncate muted" :title="terms">{{ terms }}:</span>
</template>

<style scoped>
.arrival {
  max-width: 40vw;
  padding-left: 4px;
}
</style>

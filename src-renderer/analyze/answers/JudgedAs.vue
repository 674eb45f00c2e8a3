<script setup lang="ts">
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { judgedAs } from './judged-hero'

const { document } = defineProps<{ document: LevelDocument }>()

const terms = computed(() => judgedAs(document))
</script>

<template>
  <p v-if="terms" class="muted">For {{ document.level.heroes[0].name }} {{ terms }}.</p>
</template>

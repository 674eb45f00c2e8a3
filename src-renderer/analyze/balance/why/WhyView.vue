<script setup lang="ts">
import type { LevelDocument } from '../../../workspace/documents/level-document'
import type { Odds } from '../odds'
import HazardList from './HazardList.vue'
import HealthCurve from './HealthCurve.vue'

defineProps<{ document: LevelDocument; odds: Odds }>()
</script>

<template>
  <HazardList class="fades" :document :odds />
  <HealthCurve class="fades" :document :report="odds.report" />
</template>

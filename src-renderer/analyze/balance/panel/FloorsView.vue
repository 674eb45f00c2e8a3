<script setup lang="ts">
import type { LevelDocument } from '../../../workspace/documents/level-document'
import type { Odds } from '../odds'
import DeadliestMonsters from './DeadliestMonsters.vue'
import DifficultyCurve from './DifficultyCurve.vue'
import FloorOddsList from './FloorOddsList.vue'

defineProps<{ document: LevelDocument; odds: Odds }>()
</script>

<template>
  <FloorOddsList class="fades" :document :floors="odds.report.floors" />
  <DifficultyCurve class="fades" :report="odds.report" />
  <DeadliestMonsters class="fades" :document :report="odds.report" />
</template>

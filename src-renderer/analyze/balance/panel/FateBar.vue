<script setup lang="ts">
import type { HeroOdds } from '#core/simulation/batch/report'
import { FATE_COLUMNS } from './fate-columns'

defineProps<{ odds?: HeroOdds }>()
</script>

<template>
  <span class="fates">
    <i
      v-for="{ key, color } in FATE_COLUMNS"
      :key
      :style="{ flexGrow: odds?.[key].mean ?? 0, background: color }"
    />
  </span>
</template>

<style scoped>
.fates {
  display: flex;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
}
</style>

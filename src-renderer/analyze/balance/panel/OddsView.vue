<script setup lang="ts">
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { balanceOf } from '../balance-state'
import type { Odds } from '../odds'
import type { BalanceView } from '../views'
import OddsHeadline from './OddsHeadline.vue'

const { document } = defineProps<{ document: LevelDocument; odds: Odds; view: BalanceView }>()

const balance = balanceOf(document)
</script>

<template>
  <div
    class="odds figures"
    :class="{ stale: balance.isStale }"
    :style="{ gridTemplateColumns: `minmax(196px, 5fr) ${view.columns}` }"
    :data-stale="balance.isStale"
    data-testid="odds"
  >
    <OddsHeadline :document :report="odds.report" />
    <component :is="view.component" :document :odds />
  </div>
</template>

<style scoped>
.odds {
  /* Blue, orange and gray differ to every kind of color vision. */
  --escaped: #2f86d6;
  --died: #e2703a;
  --wandering: #9aa3b5;
  --gold-bar: #dfae2c;
  display: grid;
  flex: 1;
  grid-template-rows: minmax(136px, 1fr);
}
.odds > :deep(* + *) {
  border-left: 1px solid var(--border);
}
/* The delay keeps a quick refresh from blinking. */
.stale :deep(.fades) {
  opacity: 0.45;
  transition: opacity 0.15s 0.25s;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import WorkFailure from '../../../workspace/background/WorkFailure.vue'
import WorkProgress from '../../../workspace/background/WorkProgress.vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { suggestOverlay } from '../../../workspace/overlays/shown-overlay'
import { balanceOf } from '../balance-state'
import { VISITS } from '../odds-overlays'
import { viewsFor } from '../views'
import OddsView from './OddsView.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const balance = balanceOf(document)
const view = computed(() => viewsFor(document).find(({ id }) => id === balance.view))
const sideWork = computed(() => balance.sideWork.find(({ isBusy }) => isBusy))
const failure = computed(
  () => [balance.status, ...balance.sideWork].find((work) => work.failure)?.failure,
)
suggestOverlay(document, VISITS)
</script>

<template>
  <div class="balance-panel">
    <div v-if="!balance.hasHeroes" class="advice">
      <p>Place a hero, and its odds appear here as you paint.</p>
      <CommandButton command="tool.hero">Place a Hero</CommandButton>
    </div>
    <component :is="view?.component" v-else-if="!view?.columns" :document />
    <WorkFailure v-else-if="failure" what="The batch" :reason="failure" @retry="balance.run" />
    <template v-else>
      <WorkProgress v-if="balance.status.isBusy" label="Batch" :share="balance.progress" />
      <WorkProgress v-else-if="sideWork" label="Batch" :share="sideWork.progress" />
      <OddsView v-if="balance.odds" :document :odds="balance.odds" :view />
      <div v-else-if="balance.status.isBusy" class="advice"><p>Playing the first runs…</p></div>
      <div v-else class="advice">
        <p>A batch plays the level many times, to show who escapes, who dies and where.</p>
        <CommandButton command="balance.run" labeled primary />
      </div>
    </template>
  </div>
</template>

<style scoped>
.balance-panel {
  position: relative;
  display: flex;
  flex: 1;
  overflow: auto;
  /* New figures arrive several times a second, and must not lay out the whole window. */
  contain: strict;
}
.advice p {
  color: var(--text-muted);
}
</style>

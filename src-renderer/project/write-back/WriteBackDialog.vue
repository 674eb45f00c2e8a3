<script setup lang="ts">
import type { WriteBack } from '#core/formats/index'
import { capitalize, counted } from '#core/wording'
import AppDialog from '../../ui/AppDialog.vue'

defineProps<{
  fileName: string
  changes: WriteBack['changes']
  refused: WriteBack['refused']
  /** The file changed while this was asked before. */
  isAgain: boolean
}>()
const emit = defineEmits<{ close: [isWanted?: boolean] }>()
</script>

<template>
  <AppDialog
    :title="`Write Back to ${fileName}`"
    :submit-label="changes.length > 0 ? `Write ${counted(changes.length, 'Change')}` : 'Close'"
    :cancelable="changes.length > 0"
    :width="560"
    @submit="emit('close', changes.length > 0)"
    @cancel="emit('close')"
  >
    <div class="stack lists" tabindex="0" role="group" aria-label="Changes">
      <p v-if="isAgain" class="prose again" role="alert">
        The map was saved meanwhile, so nothing was written. This is for the map as it is now.
      </p>
      <template v-if="changes.length > 0">
        <ul aria-label="Will be written">
          <li v-for="({ text, object }, index) in changes" :key="index" class="row">
            <span class="prose spacer">{{ capitalize(text) }}</span>
            <span class="muted place">{{ object.file }} line {{ object.line }}</span>
          </li>
        </ul>
        <p class="muted prose">
          Nothing else in the file changes. Save in your other editor first, and let it reload
          after.
        </p>
      </template>
      <p v-else-if="refused.length === 0" class="prose">
        The map has all of this level's numbers and places. Targets and players stay in this tab.
      </p>
      <template v-if="refused.length > 0">
        <h3 class="heading">Cannot go back</h3>
        <ul aria-label="Cannot go back">
          <li v-for="({ text, reason }, index) in refused" :key="index" class="prose">
            {{ capitalize(text) }}
            <p class="muted">{{ capitalize(reason) }}.</p>
          </li>
        </ul>
      </template>
    </div>
  </AppDialog>
</template>

<style scoped>
.lists {
  gap: 10px;
  max-height: calc(100vh - 220px);
  overflow-y: auto;
}
ul {
  margin: 0;
  padding: 0;
  border-top: 1px solid var(--border);
  list-style: none;
}
li {
  gap: 12px;
  padding: 5px 0;
  border-bottom: 1px solid var(--border);
}
.place {
  flex: none;
}
.again {
  color: var(--warning);
}
</style>

<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { describeContents } from '../kinds/wording'
import { floatOf } from './floating'

const { document } = defineProps<{ document: LevelDocument }>()

const covered = computed(() => {
  const float = floatOf(document)
  return float && !document.state.scene && describeContents(float.covered)
})
</script>

<template>
  <div v-if="covered" class="floating row note" role="status">
    <TriangleAlert />
    Floating over {{ covered }}
    <CommandButton command="edit.selectNone" title="Replace what it covers (Esc)"
      >Drop</CommandButton
    >
  </div>
</template>

<style scoped>
.note {
  bottom: 10px;
  left: 50%;
  width: max-content;
  max-width: 90%;
  padding: 4px 4px 4px 10px;
  translate: -50%;
  /* It must not take a drag that is meant for the level. */
  pointer-events: none;
}
button {
  pointer-events: auto;
}
.lucide {
  color: var(--warning);
}
</style>

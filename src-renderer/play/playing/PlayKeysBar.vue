<script setup lang="ts">
import { computed } from 'vue'
import { describeKeys } from '../../ui/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { playOf } from './play-session'
import { refusalOf } from './refusal'

/** Says what the keys do in play, or why a step was refused. */
const { document } = defineProps<{ document: LevelDocument }>()

const playback = computed(() => playOf(document))
const refusal = computed(() => refusalOf(playback.value!.timeline)?.sentence)
</script>

<template>
  <div v-if="playback" class="keys-bar row" :class="{ refused: refusal }" data-testid="play-keys">
    <strong v-if="refusal" class="truncate">{{ refusal }}</strong>
    <template v-else>
      <template v-if="playback.timeline.canMove">
        <span><kbd>W A S D</kbd> or <kbd>↑ ← ↓ →</kbd> move</span>
        <span><kbd>.</kbd> wait</span>
      </template>
      <span><kbd>Backspace</kbd> take back</span>
      <span
        ><kbd>{{ describeKeys('Shift+F7') }}</kbd> keep</span
      >
      <span><kbd>Esc</kbd> edit</span>
    </template>
  </div>
</template>

<style scoped>
/* Keys that do not fit wrap out of sight, so that none is cut in half. */
.keys-bar {
  flex: 1 1 0;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0 14px;
  min-width: 0;
  height: 24px;
  overflow: hidden;
  font-size: 12px;
  line-height: 24px;
  white-space: nowrap;
}
.keys-bar::before {
  height: 24px;
  content: '';
}
.refused {
  flex: 1 0 auto;
  flex-wrap: nowrap;
  max-width: 70%;
  margin-left: auto;
}
strong {
  color: var(--danger);
}
</style>

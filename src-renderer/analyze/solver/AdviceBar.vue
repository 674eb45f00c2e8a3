<script setup lang="ts">
import { counted } from '#core/wording'
import { computed } from 'vue'
import { reviewOf } from '../answers/review'
import { sentence } from '../answers/sentence'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { playOf } from '../../play/playing/play-session'
import PlayKeysBar from '../../play/playing/PlayKeysBar.vue'
import { adviceOf } from './advice-state'

/** The hint, or that the level is lost, and the keys. It stays all play, so the level never jumps. */
const { document } = defineProps<{ document: LevelDocument }>()

const hasAim = computed(() => reviewOf(document).judgment?.verdict.aim !== null)

const note = computed((): { title?: string; detail?: string; isLost?: boolean } => {
  const { lost, hinted, isAsking, canAsk, steps } = adviceOf(document)
  const { heroes } = document.level
  if (lost) {
    const verdict = lost.moves ? 'The level can no longer be won' : 'The level cannot be won'
    return {
      title: heroes.length > 1 ? `${verdict} without help.` : `${verdict}.`,
      detail: lost.reason ? `${sentence(lost.reason.message)}.` : '',
      isLost: true,
    }
  }
  if (isAsking) return { detail: 'Looking for a way…' }
  if (!hinted) return { detail: canAsk ? 'Press H to see the next steps of a win.' : '' }
  if (!hinted.script) return { detail: 'No win was found from here.' }
  const length = counted(hinted.script.length, 'step')
  return {
    title: `${steps[0].words}.`,
    detail: hinted.needsLuck
      ? `This way can win in ${length}, if chance allows.`
      : `This way wins in ${length}.`,
  }
})
</script>

<template>
  <div v-if="playOf(document)" class="advice-bar row" :class="{ lost: note.isLost }">
    <CommandButton v-if="hasAim" command="solver.hint" labeled />
    <p
      v-if="hasAim"
      class="truncate"
      :title="note.detail"
      aria-live="polite"
      data-testid="play-advice"
    >
      <strong>{{ note.title }}</strong>
      {{ ' ' }}
      <span :class="{ muted: !note.title }">{{ note.detail }}</span>
    </p>
    <PlayKeysBar :document />
  </div>
</template>

<style scoped>
.advice-bar {
  --control-height: 24px;
  flex: none;
  gap: 10px;
  height: 31px;
  padding: 0 6px;
  border-bottom: 1px solid var(--border);
}
.button {
  flex: none;
}
.lost {
  background: #d92d3c1f;
}
.lost strong {
  color: var(--danger);
}
</style>

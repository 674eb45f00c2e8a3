<script setup lang="ts">
import { walkCaseProblem, type WalkCase } from '#core/formats/classic/walk-case'
import { counted, shorten } from '#core/wording'
import { Ban, Play } from '@lucide/vue'
import { ref } from 'vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import VirtualList from '../../../ui/VirtualList.vue'
import { answerOf, playCase } from './play-case'

const { document, cases } = defineProps<{ document: LevelDocument; cases: readonly WalkCase[] }>()

const current = ref(-1)

function describe(walk: WalkCase): string {
  const { width, height, start, moves } = walk
  const size = `${counted(height, 'row')}, ${counted(width, 'column')}`
  return `${size}, from (${start.x}, ${start.y}): ${shorten(moves) || 'no moves'}`
}

function pick(index: number): void {
  current.value = index
  playCase(document, cases[index], index + 1)
}
</script>

<template>
  <div class="walk-cases">
    <div class="captions row heading">
      <span class="spacer">{{ counted(cases.length, 'case') }} · click to play</span>
      <span>Answer</span>
    </div>
    <VirtualList
      v-slot="{ index }"
      label="Walk cases"
      :count="cases.length"
      :current
      :row-height="24"
      @pick="pick"
    >
      <Ban
        v-if="walkCaseProblem(cases[index])"
        class="muted"
        role="img"
        aria-label="Too large to play"
      />
      <Play v-else class="playable" />
      <span class="figures">{{ index + 1 }}</span>
      <span class="spacer truncate muted" :title="describe(cases[index])">
        {{ describe(cases[index]) }}
      </span>
      <strong class="figures">{{ answerOf(cases[index]) }}</strong>
    </VirtualList>
  </div>
</template>

<style scoped>
.walk-cases {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(370px, 28%, 520px);
  border-right: 1px solid var(--border);
}
.captions {
  flex: none;
  height: 30px;
  margin-bottom: 3px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
}
.lucide {
  width: 13px;
  height: 13px;
}
.playable {
  color: var(--accent);
}
strong {
  white-space: nowrap;
}
</style>

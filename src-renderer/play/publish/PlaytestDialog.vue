<script setup lang="ts">
import type { Level } from '#core/level/level'
import { describePeople, describePlay, playsOf } from '#core/players/people'
import { withPastedCodes } from '#core/playtest/pasted-codes'
import type { PersonsPlay } from '#core/playtest/sort-plays'
import { capitalize, counted } from '#core/wording'
import { Play, TriangleAlert } from '@lucide/vue'
import { useMemoize } from '@vueuse/core'
import { computed, ref } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'
import VirtualList from '../../ui/VirtualList.vue'

const MOST_PROBLEMS_SHOWN = 3

/** With a `level`, it lists the plays. Those of a game show in its panel. */
const { known, level } = defineProps<{ known: readonly string[]; level?: Level }>()
const emit = defineEmits<{ close: [chosen?: { codes: string[]; replay?: PersonsPlay }] }>()

const pasted = ref('')
const current = ref(-1)

const found = computed(() => withPastedCodes(known, pasted.value))
const added = computed(() => found.value.all.length - known.length)
const people = computed(() => ({ kind: 'people', codes: found.value.all }) as const)
const plays = computed(() => (level ? playsOf(level, people.value).plays : []))
const outcomeOf = useMemoize((play: PersonsPlay) => describePlay(level!, play))

const finish = (replay?: PersonsPlay) => emit('close', { codes: found.value.all, replay })
</script>

<template>
  <AppDialog
    title="Playtests"
    :submit-label="added > 0 ? `Add ${counted(added, 'Code')}` : 'Add'"
    :submit-disabled="added === 0"
    :width="560"
    @submit="finish()"
    @cancel="emit('close')"
  >
    <div class="stack">
      <textarea
        v-model="pasted"
        class="input"
        rows="4"
        spellcheck="false"
        aria-label="Play codes"
        placeholder="A published game gives each player a code. Paste any number here, or whole messages with codes in them."
      />
      <div role="status">
        <p v-for="problem in found.problems.slice(0, MOST_PROBLEMS_SHOWN)" :key="problem">
          <TriangleAlert />{{ capitalize(problem) }}
        </p>
        <p v-if="found.problems.length > MOST_PROBLEMS_SHOWN" class="muted">
          And {{ counted(found.problems.length - MOST_PROBLEMS_SHOWN, 'more code') }} that cannot be
          read.
        </p>
        <p v-if="level && found.all.length > 0">{{ describePeople(level, people) }}.</p>
      </div>
      <VirtualList
        v-if="plays.length > 0"
        v-slot="{ index }"
        class="plays"
        label="Plays"
        :count="plays.length"
        :current
        @pick="current = $event"
        @dblclick="plays[current] && finish(plays[current])"
      >
        <span class="muted">Person {{ plays[index].person }}</span>
        <span class="truncate">{{ outcomeOf(plays[index]) }}</span>
      </VirtualList>
    </div>
    <template #actions>
      <button
        v-if="level"
        type="button"
        class="button"
        title="Watch the chosen play (double-click)"
        :disabled="!plays[current]"
        @click="finish(plays[current])"
      >
        <Play />Replay
      </button>
      <button
        v-if="known.length > 0"
        type="button"
        class="button"
        title="Take every code out"
        @click="emit('close', { codes: [] })"
      >
        Remove All
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea.input {
  height: auto;
  padding-block: 6px;
  resize: none;
  word-break: break-word;
}
p {
  display: flex;
  gap: 6px;
}
p .lucide {
  color: var(--warning);
}
.plays {
  flex: none;
  height: min(208px, 28vh);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
</style>

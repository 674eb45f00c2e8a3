<script setup lang="ts">
import { computed, ref } from 'vue'
import { capitalize, counted } from '#core/wording'
import { withPastedCodes } from '#core/playtest/pasted-codes'
import AppDialog from '../../ui/AppDialog.vue'

const { known } = defineProps<{ known: readonly string[] }>()
const emit = defineEmits<{ close: [codes?: string[]] }>()

const MOST_PROBLEMS_SHOWN = 3

const pasted = ref('')
const found = computed(() => withPastedCodes(known, pasted.value))
const added = computed(() => found.value.all.length - known.length)
</script>

<template>
  <AppDialog
    title="Play Codes of the Game"
    :submit-label="added > 0 ? `Add ${counted(added, 'Code')}` : 'Add'"
    :submit-disabled="added === 0"
    :width="560"
    @submit="emit('close', found.all)"
    @cancel="emit('close')"
  >
    <div class="stack">
      <textarea
        v-model="pasted"
        class="input"
        spellcheck="false"
        aria-label="Play codes"
        placeholder="Paste any number of codes here, or whole messages with codes in them."
      />
      <div role="status">
        <p v-for="problem in found.problems.slice(0, MOST_PROBLEMS_SHOWN)" :key="problem">
          {{ capitalize(problem) }}
        </p>
        <p v-if="found.problems.length > MOST_PROBLEMS_SHOWN">
          And {{ counted(found.problems.length - MOST_PROBLEMS_SHOWN, 'more code') }} that cannot be
          read.
        </p>
      </div>
    </div>
    <template v-if="known.length > 0" #actions>
      <button type="button" class="button" @click="emit('close', [])">
        Remove {{ counted(known.length, 'Code') }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea.input {
  height: 120px;
  resize: none;
}
p {
  color: var(--warning);
}
</style>

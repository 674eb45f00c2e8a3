<script setup lang="ts">
import { ref } from 'vue'
import { gameOf, type Game } from '#core/game/game'
import { nameProblem } from '#core/limits'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'
import { useDocuments } from '../workspace/documents/documents-store'

const emit = defineEmits<{ close: [game?: Game] }>()

const { all, active } = useDocuments()
const tabs = all.filter(({ game }) => !game)
const title = ref('')
const chosen = ref(active ? [active.id] : [])

function submit() {
  const levels = tabs
    .filter(({ id }) => chosen.value.includes(id))
    .map(({ level }) => level.clone())
  emit('close', gameOf(levels, { title: title.value.trim() || undefined }))
}
</script>

<template>
  <AppDialog
    title="New Game"
    submit-label="Create"
    :width="380"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="stack">
      <p class="muted">A game is one file of levels that are played in turn, with a story.</p>
      <TextField
        v-model="title"
        label="Title"
        placeholder="Untitled"
        :validate="(text) => nameProblem('the title', text)"
      />
      <div v-if="tabs.length > 0" class="stack" role="group" aria-label="Begin with a copy of">
        <h3 class="heading">Begin with a copy of</h3>
        <label v-for="tab in tabs" :key="tab.id" class="checkbox">
          <input v-model="chosen" type="checkbox" :value="tab.id" />
          <span class="truncate">{{ tab.title }}</span>
        </label>
      </div>
    </div>
  </AppDialog>
</template>

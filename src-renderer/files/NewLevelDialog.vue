<script setup lang="ts">
import { ref } from 'vue'
import { Level } from '#core/level/level'
import { LIMITS, nameProblem } from '#core/limits'
import AppDialog from '../ui/AppDialog.vue'
import NumberField from '../ui/NumberField.vue'
import TextField from '../ui/TextField.vue'

const emit = defineEmits<{ close: [level?: Level] }>()

const name = ref('')
const width = ref(32)
const height = ref(24)

function submit() {
  emit('close', Level.blank(width.value, height.value, { name: name.value.trim() || undefined }))
}
</script>

<template>
  <AppDialog
    title="New Level"
    submit-label="Create"
    :width="340"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="stack">
      <TextField
        v-model="name"
        label="Name"
        placeholder="Untitled"
        :validate="(text) => nameProblem('the name', text)"
      />
      <NumberField v-model="width" label="Width" :range="LIMITS.side" />
      <NumberField v-model="height" label="Height" :range="LIMITS.side" />
    </div>
  </AppDialog>
</template>

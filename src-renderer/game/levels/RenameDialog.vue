<script setup lang="ts">
import { ref } from 'vue'
import { nameProblem } from '#core/limits'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'

const { start } = defineProps<{ start: { name: string; number: number }; count: number }>()
const emit = defineEmits<{ close: [chosen?: { name: string; number: number }] }>()

const name = ref(start.name)
const number = ref(start.number)
</script>

<template>
  <AppDialog
    title="Rename or Move Level"
    submit-label="OK"
    :width="340"
    @submit="emit('close', { name, number })"
    @cancel="emit('close')"
  >
    <div class="stack">
      <TextField v-model="name" label="Name" :validate="(text) => nameProblem('the name', text)" />
      <NumberField v-model="number" label="Number" :range="{ min: 1, max: count }" />
    </div>
  </AppDialog>
</template>

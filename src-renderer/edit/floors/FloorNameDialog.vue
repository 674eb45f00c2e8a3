<script setup lang="ts">
import { nameProblem } from '#core/limits'
import { ref } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{ name: string }>()
const emit = defineEmits<{ close: [name?: string] }>()

const text = ref(props.name)
</script>

<template>
  <AppDialog
    title="Rename Floor"
    submit-label="Rename"
    :width="340"
    @submit="emit('close', text.trim())"
    @cancel="emit('close')"
  >
    <TextField v-model="text" label="Name" :validate="(typed) => nameProblem('the name', typed)" />
  </AppDialog>
</template>

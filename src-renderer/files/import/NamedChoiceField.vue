<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NamedChoice } from '#core/formats/reading'
import SelectField from '../../ui/SelectField.vue'

const { choices } = defineProps<{ label: string; choices: readonly NamedChoice[] }>()
const emit = defineEmits<{ choose: [value: string] }>()

const NONE = { value: '', label: 'Choose…' }

const picked = ref(NONE.value)
watch(
  () => choices,
  () => (picked.value = (choices.find(({ chosen }) => chosen) ?? NONE).value),
  { immediate: true },
)
const options = computed(() => (picked.value === NONE.value ? [NONE, ...choices] : choices))
</script>

<template>
  <SelectField v-model="picked" :label :options @update:model-value="emit('choose', picked)" />
</template>

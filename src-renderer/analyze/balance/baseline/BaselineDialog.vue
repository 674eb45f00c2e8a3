<script setup lang="ts">
import { ref } from 'vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import AppDialog from '../../../ui/AppDialog.vue'
import SelectField from '../../../ui/SelectField.vue'

const { tabs, savedName } = defineProps<{ tabs: readonly LevelDocument[]; savedName?: string }>()
const emit = defineEmits<{ close: [choice?: LevelDocument | 'saved'] }>()

const SAVED = -1
const options = [
  ...(savedName === undefined ? [] : [{ value: SAVED, label: `${savedName}, as saved` }]),
  ...tabs.map(({ title }, value) => ({ value, label: `The tab ${title}` })),
]
const chosen = ref(options[0]?.value)
</script>

<template>
  <AppDialog
    title="Compare with Another Version"
    submit-label="Compare"
    :submit-disabled="options.length === 0"
    @submit="emit('close', chosen === SAVED ? 'saved' : tabs[chosen])"
    @cancel="emit('close')"
  >
    <SelectField
      v-if="options.length > 0"
      v-model="chosen"
      label="Baseline"
      hint="It is taken as it is now, and played on the same seeds."
      :options
    />
    <p v-else class="prose muted">
      Open the other version in a tab, or save this one first. To compare with the level as it is
      now, use Pin.
    </p>
  </AppDialog>
</template>

<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { ChoiceError, wallOption, type Choices, type Reading } from '#core/formats/reading'
import LevelPreview from '../../canvas/LevelPreview.vue'
import AppDialog from '../../ui/AppDialog.vue'
import type { ImportOptions } from '../file-state'
import PreviewLayout from '../preview/PreviewLayout.vue'
import { useTrial } from '../preview/use-trial'
import { readContent, type Content } from '../work/level-jobs'
import { describeContents } from './describe-contents'
import type { Import } from './import-content'
import NamedChoiceField from './NamedChoiceField.vue'
import SymbolChoices from './SymbolChoices.vue'

const { content, first } = defineProps<{ content: Content; first: Reading | ChoiceError }>()
const emit = defineEmits<{ close: [result?: Import] }>()

const options = shallowRef<ImportOptions>({})
const choose = (chosen: ImportOptions) => (options.value = { ...options.value, ...chosen })

const read = (wanted: ImportOptions, signal: AbortSignal) =>
  readContent(content, wanted, { signal })
const { result: reading, problem, isBusy } = useTrial(options, read, first)

/** They outlive a reading that failed, so that the user can choose again. */
const choices = computed<Choices>((previous = {}) => {
  if (problem.value instanceof ChoiceError) return problem.value.choices
  return reading.value?.choices ?? previous
})

function submit() {
  if (reading.value) emit('close', { reading: reading.value, options: options.value })
}
</script>

<template>
  <AppDialog
    :title="`Import ${content.name}`"
    submit-label="Import"
    :submit-disabled="!reading || isBusy"
    :width="780"
    @submit="submit"
    @cancel="emit('close')"
  >
    <PreviewLayout
      :summary="reading && describeContents(reading.level)"
      :warnings="reading?.warnings.map(({ message }) => message)"
      :problem
      :is-busy
    >
      <template #preview>
        <LevelPreview v-if="reading" :level="reading.level" label="Preview" />
      </template>
      <NamedChoiceField
        v-if="choices.levels && choices.levels.length > 1"
        label="Level"
        :choices="choices.levels"
        @choose="choose({ level: $event })"
      />
      <NamedChoiceField
        v-if="choices.layers"
        label="Layer"
        :choices="choices.layers"
        @choose="choose({ layer: $event })"
      />
      <SymbolChoices
        v-if="choices.symbols"
        :symbols="choices.symbols"
        @choose="choose({ wall: wallOption($event) })"
      />
      <label class="checkbox">
        <input type="checkbox" @change="choose({ invert: !options.invert })" />
        Swap walls and floor
      </label>
    </PreviewLayout>
  </AppDialog>
</template>

<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { ChoiceError, wallOption, type Reading } from '#core/formats/reading'
import { InputError } from '#core/input-error'
import LevelPreview from '../../canvas/LevelPreview.vue'
import AppDialog from '../../ui/AppDialog.vue'
import { capitalize } from '../../ui/notices'
import type { ImportOptions } from '../file-state'
import { readContent, type Content } from '../work/level-jobs'
import { describeContents } from './describe-contents'
import type { Import } from './import-content'
import NamedChoiceField from './NamedChoiceField.vue'
import SymbolChoices from './SymbolChoices.vue'

const { content, first } = defineProps<{ content: Content; first: Reading | ChoiceError }>()
const emit = defineEmits<{ close: [result?: Import] }>()

const options = shallowRef<ImportOptions>({})
const outcome = shallowRef<Reading | InputError>(first)
/** Outlives a reading that failed, so that the user can choose again. */
const choices = shallowRef(first.choices)
const isReading = shallowRef(false)

const reading = computed(() => (outcome.value instanceof InputError ? null : outcome.value))
const problem = computed(() => (outcome.value instanceof InputError ? outcome.value.message : null))

const choose = (chosen: ImportOptions) => (options.value = { ...options.value, ...chosen })

watch(options, async (wanted, _before, onCleanup) => {
  const controller = new AbortController()
  onCleanup(() => controller.abort())
  isReading.value = true
  const result = await readContent(content, wanted, controller).catch((error) => error)
  if (controller.signal.aborted) return
  isReading.value = false
  if (result instanceof Error && !(result instanceof InputError)) throw result
  outcome.value = result
  choices.value = result.choices ?? choices.value
})

function submit() {
  if (reading.value) emit('close', { reading: reading.value, options: options.value })
}
</script>

<template>
  <AppDialog
    :title="`Import ${content.name}`"
    submit-label="Import"
    :submit-disabled="!reading || isReading"
    :width="760"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="import">
      <div class="stack" :class="{ stale: isReading }">
        <LevelPreview v-if="reading" class="preview" :level="reading.level" label="Preview" />
        <p v-else class="preview problem prose muted" role="status">{{ problem }}</p>
        <p class="muted figures">{{ reading ? describeContents(reading.level) : '\u00a0' }}</p>
      </div>
      <div class="choices stack">
        <NamedChoiceField
          v-if="choices.levels && choices.levels.length > 1"
          label="Level"
          :choices="choices.levels"
          @choose="choose({ level: $event, layer: undefined })"
        />
        <NamedChoiceField
          v-if="choices.layers"
          label="Walls"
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
        <p v-for="{ message } in reading?.warnings" :key="message" class="warning prose">
          <TriangleAlert />{{ capitalize(message) }}
        </p>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.import {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 260px;
  gap: 16px;
}
.preview {
  height: min(340px, 50vh);
}
.problem {
  display: grid;
  place-items: center;
  padding: 32px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  text-align: center;
}
.stale {
  opacity: 0.6;
}
.choices {
  --label-width: 44px;
  gap: 12px;
  max-height: min(366px, 55vh);
  padding: 2px;
  overflow-y: auto;
}
.warning {
  display: flex;
  gap: 8px;
}
.warning .lucide {
  color: var(--warning);
}
</style>

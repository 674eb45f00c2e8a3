<script setup lang="ts">
import { LIMITS } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import NumberField from '../../../ui/NumberField.vue'
import SelectField from '../../../ui/SelectField.vue'
import { canChangeSeed, changeSeed } from '../open-run'
import { runStateOf } from '../shown-run'
import { SPEED_OPTIONS, useSpeed } from '../speed'
import { describeEnd } from '../wording'

const { document } = defineProps<{ document: LevelDocument }>()

const state = runStateOf(document)
const speed = useSpeed()
const end = computed(() => {
  const words = state.shown && describeEnd(state.shown.playback.timeline.now)
  return words ? (state.shown!.ending ?? words) : ''
})
</script>

<template>
  <div class="transport row">
    <CommandButton command="run.reset" />
    <CommandButton command="run.stepBack" />
    <CommandButton class="toggle" command="run.toggle" labeled primary />
    <CommandButton command="run.step" />
  </div>
  <CommandButton command="play.start">Play</CommandButton>
  <span v-if="!state.shown && document.level.heroes.length === 0" class="end truncate muted">
    Press <kbd>H</kbd> to place a hero.
  </span>
  <span v-else class="end truncate" :title="end" data-testid="run-end">{{ end }}</span>
  <SelectField v-model="speed.notch" class="speed" label="Speed" :options="SPEED_OPTIONS" inline />
  <fieldset class="seed row" :disabled="!canChangeSeed(document)">
    <NumberField
      label="Seed"
      :model-value="state.seed"
      :range="LIMITS.seed"
      inline
      @update:model-value="changeSeed(document, $event)"
    />
    <CommandButton command="run.newSeed" />
  </fieldset>
</template>

<style scoped>
.transport {
  gap: 2px;
}
.toggle {
  width: 76px;
  margin: 0 2px;
}
.end {
  flex: 1;
  padding-left: 4px;
  font-weight: 500;
}
.seed {
  --field-width: 94px;
  gap: 2px;
  margin-left: 4px;
}
.seed:disabled :deep(input) {
  opacity: 0.5;
}
.seed :deep(.field.inline .field-error) {
  right: 0;
  left: auto;
}
</style>

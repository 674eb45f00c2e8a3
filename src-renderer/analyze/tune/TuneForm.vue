<script setup lang="ts">
import { LIMITS } from '#core/limits'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { mapOf } from '../../files/maps/map-state'
import NumberField from '../../ui/NumberField.vue'
import { tunerOf } from './tune-state'

const { document } = defineProps<{ document: LevelDocument }>()

const CHOICES = [
  {
    value: 'numbers',
    label: 'Numbers',
    title: 'Of things and of types, such as damage and health',
  },
  {
    value: 'places',
    label: 'Places',
    title: 'Where blocks, monsters, items, traps, gold, exits and the hero are',
  },
  { value: 'walls', label: 'Walls', title: 'Single cells, raised or taken down' },
]

const tuner = tunerOf(document)
const { settings } = tuner
</script>

<template>
  <div class="tune-form">
    <div class="row top">
      <h2 id="tune-changes" class="heading spacer">May change</h2>
      <CommandButton
        :command="tuner.status.isBusy ? 'tune.cancel' : 'tune.run'"
        :primary="!tuner.status.isBusy && (!tuner.done || tuner.isStale)"
      >
        {{ tuner.status.isBusy ? 'Cancel' : 'Tune' }}
      </CommandButton>
    </div>
    <div class="choices" role="group" aria-labelledby="tune-changes">
      <label v-for="{ value, label, title } in CHOICES" :key="value" class="checkbox" :title>
        <input
          v-model="tuner.change"
          type="checkbox"
          :value
          :disabled="value === 'walls' && settings.onlyForMap && !!mapOf(document)"
        />
        {{ label }}
      </label>
    </div>
    <label
      v-if="mapOf(document)"
      class="checkbox"
      title="Change only the numbers and places that the map's own objects hold"
    >
      <input v-model="settings.onlyForMap" type="checkbox" /> Only the map's own
    </label>
    <label class="checkbox" title="Change nothing but the selected cells or things">
      <input v-model="settings.onlySelection" type="checkbox" /> Only the selection
    </label>
    <label
      class="checkbox"
      title="A level that can be won at the worst rolls may come to need luck"
    >
      <input v-model="settings.allowLuck" type="checkbox" /> Allow luck
    </label>
    <label
      v-if="document.game"
      class="checkbox"
      title="Apply a type's new number in every level. Otherwise this level's things override the type"
    >
      <input v-model="settings.inWholeGame" type="checkbox" /> Types, in all levels
    </label>
    <NumberField
      label="Budget"
      title="The most runs that the search may play. With the seed, it decides the result"
      :model-value="settings.budget"
      :range="LIMITS.tuneRuns"
      none="usual"
      inline
      @update:model-value="settings.budget = $event"
      @clear="settings.budget = null"
    />
  </div>
</template>

<style scoped>
.tune-form {
  --field-width: 96px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  align-content: start;
  padding: 6px 8px 4px 12px;
  overflow-y: auto;
}
.top {
  gap: 4px;
  white-space: nowrap;
}
.top .button {
  width: 58px;
  padding: 0;
}
.top :deep(.lucide) {
  display: none;
}
.choices {
  display: flex;
  justify-content: space-between;
}
.choices .checkbox {
  gap: 4px;
}
.tune-form :deep(.field.inline .field-error) {
  top: auto;
  bottom: calc(100% + 4px);
  max-width: 140px;
}
</style>

<script setup lang="ts">
import { BEHAVIORS, type Behavior } from '#core/mechanics/hero'
import { behaviorPlayer, playerName, playerNamed } from '#core/level/player'
import { isShare, MEASURES, rangeOfMeasure, type Target } from '#core/level/target'
import { LIMITS } from '#core/limits'
import { capitalize } from '#core/wording'
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { changeProblem, changeTarget, removeTarget } from './edit-targets'
import StandingMark from './StandingMark.vue'
import type { TargetRow } from './targets-state'

const { document, index, row } = defineProps<{
  document: LevelDocument
  index: number
  row: TargetRow
}>()

const PERCENT = { min: 0, max: 100 }
const optionsOf = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: value }))

const player = computed(() => playerNamed(row.target.player, document.level.players))
const isPar = computed(() => row.target.measure === 'par')
const noise = computed(() => (player.value.kind === 'behavior' ? player.value.noise : null))
const who = computed(() =>
  player.value.kind === 'behavior' ? player.value.behavior : row.target.player,
)
const choices = computed(() => optionsOf([...new Set([...BEHAVIORS, who.value])]))
const scale = computed(() => (isShare(row.target.measure) ? 100 : 1))
const rounded = (value: number) => Number(value.toPrecision(12))

function playing(name: string, withNoise = noise.value ?? 0): Partial<Target> {
  const isBehavior = BEHAVIORS.includes(name as Behavior)
  return { player: isBehavior ? playerName(behaviorPlayer(name as Behavior, withNoise)) : name }
}
const problemOf = (change: Partial<Target>) => changeProblem(document, index, change)
const set = (change: Partial<Target>) => changeTarget(document, index, change)
</script>

<template>
  <div role="group" :aria-label="`Target ${index + 1}`">
    <span v-if="isPar" class="truncate muted" title="The fewest moves that win, proven"
      >shortest win</span
    >
    <SelectField
      v-else
      label="Player"
      :model-value="who"
      :options="choices"
      :validate="(name) => problemOf(playing(name))"
      inline
      @update:model-value="set(playing($event))"
    />
    <NumberField
      v-if="noise !== null && !isPar"
      label="Noise"
      :model-value="noise"
      :range="LIMITS.noise"
      :step="0.05"
      :validate="(value) => problemOf(playing(who, value))"
      inline
      @update:model-value="set(playing(who, $event))"
    />
    <span v-else />
    <SelectField
      label="Measure"
      :model-value="row.target.measure"
      :options="optionsOf(MEASURES)"
      :validate="(measure) => problemOf({ measure })"
      inline
      @update:model-value="set({ measure: $event })"
    />
    <span class="row value">
      <NumberField
        label="Wanted"
        :model-value="rounded(row.target.value * scale)"
        :range="scale === 1 ? rangeOfMeasure(row.target.measure) : PERCENT"
        :step="isPar ? 1 : 0.5"
        inline
        @update:model-value="set({ value: rounded($event / scale) })"
      />
      <span class="unit muted">{{ scale === 1 ? '' : '%' }}</span>
    </span>
    <StandingMark
      v-if="row.standing"
      :class="{ outdated: row.isStale }"
      :standing="row.standing"
      worded
    />
    <span v-else class="muted truncate" :title="row.failure">{{
      row.failure ? capitalize(row.failure) : '…'
    }}</span>
    <button
      type="button"
      class="icon-button small"
      title="Remove this target"
      aria-label="Remove this target"
      @click="removeTarget(document, index)"
    >
      <X />
    </button>
  </div>
</template>

<style scoped>
/* The columns have titles. The labels stay for screen readers. */
:deep(.field > label) {
  position: absolute;
  width: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
:deep(.field) {
  --field-width: 100%;
  min-width: 0;
}
:deep(.field select) {
  width: 100%;
}
.value {
  gap: 2px;
}
.value :deep(.field) {
  flex: 1;
}
.unit:empty {
  display: none;
}
</style>

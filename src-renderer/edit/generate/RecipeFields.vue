<script setup lang="ts">
import { GENERATOR_NAMES, GENERATORS } from '#core/generate/algorithms'
import { DIFFICULTIES, ESCAPE_RATES, type Difficulty } from '#core/generate/difficulty'
import { DUNGEON_LIMITS } from '#core/generate/dungeon/dungeon'
import { LIMITS } from '#core/limits'
import { randomSeed } from '#core/random'
import { capitalize } from '#core/wording'
import { Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useGenerateForm } from './generate-form'

const PERCENT = { min: 0, max: 100 }

const { target } = defineProps<{ target: string }>()
const { form } = useGenerateForm()
const filling = computed(() => (target === 'set' ? form.set : form))
const algorithms = GENERATOR_NAMES.map((value) => ({ value, label: GENERATORS[value].label }))
const difficulties = DIFFICULTIES.map((value) => ({ value, label: capitalize(value) }))
const orNone = [...difficulties, { value: 'none' as const, label: 'None' }]

const hintOf = (difficulty: Difficulty | 'none') =>
  difficulty === 'none'
    ? 'Fixed damage, and a hero with 100 health'
    : `A greedy hero gets out about ${100 * ESCAPE_RATES[difficulty]}% of the time`
</script>

<template>
  <SelectField
    v-model="form.algorithm"
    label="Algorithm"
    :options="algorithms"
    :hint="GENERATORS[form.algorithm].description"
  />
  <slot />
  <div class="row with-buttons">
    <NumberField v-model="form.seed" label="Seed" :range="LIMITS.seed" />
    <button
      type="button"
      class="icon-button"
      title="Another seed"
      aria-label="Another seed"
      @click="form.seed = randomSeed()"
    >
      <Shuffle />
    </button>
  </div>
  <template v-if="form.algorithm === 'dungeon'">
    <NumberField v-model="form.dungeon.loops" label="Loops %" :range="PERCENT" />
    <NumberField v-model="form.dungeon.locks" label="Locks" :range="DUNGEON_LIMITS.locks" />
    <NumberField v-model="form.dungeon.vaults" label="Side vaults" :range="DUNGEON_LIMITS.vaults" />
    <NumberField v-model="form.dungeon.floors" label="Floors" :range="DUNGEON_LIMITS.floors" />
    <SelectField
      v-model="form.dungeon.difficulty"
      label="Difficulty"
      :options="difficulties"
      :hint="hintOf(form.dungeon.difficulty)"
    />
  </template>
  <template v-else>
    <NumberField
      v-if="GENERATORS[form.algorithm].hasLoops"
      v-model="form.loops"
      label="Loops %"
      :range="PERCENT"
    />
    <label class="checkbox populate">
      <input v-model="filling.populate" type="checkbox" /> Populate
    </label>
    <template v-if="filling.populate">
      <NumberField v-model="form.gold" label="Gold %" :range="PERCENT" :step="0.5" />
      <NumberField v-model="form.monsters" label="Monsters %" :range="PERCENT" :step="0.5" />
      <div v-if="target !== 'set'" class="row">
        <label class="checkbox">
          <input v-model="form.heroAndExit" type="checkbox" /> A hero and a far exit
        </label>
        <label v-if="form.heroAndExit && target !== 'selection'" class="checkbox">
          <input v-model="form.atEdge" type="checkbox" /> At the edge
        </label>
      </div>
      <SelectField
        v-if="target === 'set' || (form.heroAndExit && target !== 'selection')"
        v-model="form.difficulty"
        label="Difficulty"
        :options="orNone"
        :hint="hintOf(form.difficulty)"
      />
    </template>
  </template>
</template>

<style scoped>
.populate {
  padding-top: 10px;
  border-top: 1px solid var(--border);
  font-weight: 600;
}
</style>

<script setup lang="ts">
import { ALGORITHM_NAMES, ALGORITHMS } from '#core/generate/algorithms'
import { LIMITS } from '#core/limits'
import { randomSeed } from '#core/random'
import { Shuffle } from '@lucide/vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import { useGenerateForm } from './generate-form'

const PERCENT = { min: 0, max: 100 }

const form = useGenerateForm()
const algorithms = ALGORITHM_NAMES.map((value) => ({ value, label: ALGORITHMS[value].label }))
</script>

<template>
  <SelectField
    v-model="form.algorithm"
    label="Algorithm"
    :options="algorithms"
    :hint="ALGORITHMS[form.algorithm].description"
  />
  <slot />
  <div class="row seed">
    <NumberField v-model="form.seed" class="spacer" label="Seed" :range="LIMITS.seed" />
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
  <NumberField
    v-if="ALGORITHMS[form.algorithm].hasLoops"
    v-model="form.loops"
    label="Loops %"
    :range="PERCENT"
  />
  <label class="checkbox populate"
    ><input v-model="form.populate" type="checkbox" /> Populate</label
  >
  <template v-if="form.populate">
    <NumberField v-model="form.gold" label="Gold %" :range="PERCENT" :step="0.5" />
    <NumberField v-model="form.monsters" label="Monsters %" :range="PERCENT" :step="0.5" />
    <label class="checkbox">
      <input v-model="form.heroAndExit" type="checkbox" /> A hero and a far exit
    </label>
  </template>
</template>

<style scoped>
.seed {
  align-items: start;
}
.populate {
  padding-top: 10px;
  border-top: 1px solid var(--border);
  font-weight: 600;
}
</style>

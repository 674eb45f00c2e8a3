<script setup lang="ts">
import type { Level } from '#core/level/level'
import { nameProblem } from '#core/limits'
import { countPages } from '#core/worksheet/lay-out'
import { PAPER_NAMES, PAPERS, PER_PAGE } from '#core/worksheet/sheet'
import { computed, ref, watch } from 'vue'
import { showProblem } from '../../files/problems'
import DialogWork from '../../files/work/DialogWork.vue'
import AppDialog from '../../ui/AppDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import PagePreview from './PagePreview.vue'
import { printWorksheet } from './print'
import { saveLevels, savePdf } from './save'
import { form } from './sheet-form'
import { usePreview } from './use-preview'

const { sources, purpose } = defineProps<{
  sources: readonly { label: string; levels(): readonly Level[] }[]
  /** A set exists nowhere else, so its dialog stays open until it is closed. */
  purpose: 'print' | 'pdf' | 'set'
}>()
const emit = defineEmits<{ close: []; saved: [] }>()
const noteSaved = (isSaved: boolean) => isSaved && emit('saved')

const TITLES = { print: 'Print', pdf: 'Export to PDF', set: 'Worksheet' }
const SWITCHES = {
  thinWalls: 'Thin walls',
  numbers: 'Numbers',
  nameLine: 'A line for the name',
  answers: 'Answers at the back',
}
const papers = PAPER_NAMES.map((value) => ({ value, label: PAPERS[value].label }))
const perPages = PER_PAGE.map((value) => ({ value, label: String(value) }))
const sourceOptions = sources.map(({ label }, value) => ({ value, label }))

const source = ref(0)
const levels = computed(() => sources[source.value].levels())
const count = computed(() => countPages(levels.value.length, form))
const index = ref(0)
watch(count, () => (index.value = 0), { flush: 'sync' })

const shown = usePreview(levels, form, index)

const ACTIONS = {
  print: { label: 'Print…', run: () => printWorksheet(levels.value, { ...form }) },
  pdf: { label: 'Save as PDF…', run: () => savePdf(levels.value, { ...form }).then(noteSaved) },
}
const [main, other] =
  purpose === 'print' ? [ACTIONS.print, ACTIONS.pdf] : [ACTIONS.pdf, ACTIONS.print]

function carryOut({ run }: { run(): Promise<unknown> }): void {
  run().catch(showProblem('Could not print'))
  if (purpose !== 'set') emit('close')
}
</script>

<template>
  <AppDialog
    :title="TITLES[purpose]"
    :submit-label="main.label"
    :submit-disabled="!!shown.refusal"
    :cancelable="purpose !== 'set'"
    :width="760"
    @submit="carryOut(main)"
    @cancel="emit('close')"
  >
    <div class="columns">
      <div class="stack">
        <TextField
          v-model="form.title"
          label="Title"
          :validate="(text) => nameProblem('The title', text)"
        />
        <SelectField
          v-if="sources.length > 1"
          v-model="source"
          label="Levels"
          :options="sourceOptions"
        />
        <SelectField v-model="form.paper" label="Paper" :options="papers" />
        <SelectField v-model="form.perPage" label="To a page" :options="perPages" />
        <label v-for="(label, key) in SWITCHES" :key class="checkbox">
          <input v-model="form[key]" type="checkbox" /> {{ label }}
        </label>
      </div>
      <p v-if="shown.refusal" class="refusal" role="alert">{{ shown.refusal }}</p>
      <PagePreview v-else v-model="index" :picture="shown.picture" :paper="form.paper" :count />
    </div>
    <template #actions>
      <button type="button" class="button" :disabled="!!shown.refusal" @click="carryOut(other)">
        {{ other.label }}
      </button>
      <template v-if="purpose === 'set'">
        <button
          type="button"
          class="button"
          @click="saveLevels(levels, form.title).then(noteSaved)"
        >
          Save Levels…
        </button>
        <button type="button" class="button" title="Close (Esc)" @click="emit('close')">
          Close
        </button>
        <DialogWork />
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  --label-width: 70px;
  display: grid;
  grid-template-columns: 260px 1fr;
  gap: 16px;
}
.refusal {
  place-self: center;
  color: var(--danger);
}
</style>

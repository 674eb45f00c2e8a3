<script setup lang="ts">
import { isFitted } from '#core/generate/generate'
import { LIMITS } from '#core/limits'
import { capitalize, counted } from '#core/wording'
import { findAnswer } from '#core/worksheet/answer'
import { computed, reactive, ref, watch } from 'vue'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { openInNewTab } from '../selection/new-tab'
import { hasRegion } from '../selection/select-region'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { printSet } from '../../classroom/worksheet/print-dialog'
import { replaceLevel, replaceSelection } from './apply'
import { recipeOf, setOptionsOf, useGenerateForm } from './generate-form'
import { siteAround, type Job } from './job'
import RecipeFields from './RecipeFields.vue'
import SetFields from './SetFields.vue'
import { useGenerated } from './use-generated'

const { document, wantsSet } = defineProps<{ document: LevelDocument | null; wantsSet: boolean }>()
const emit = defineEmits<{ close: [] }>()

const { form } = useGenerateForm()
const hasSelection = document !== null && hasRegion(document)
// A dungeon is a whole level.
const targets = computed(() =>
  [
    {
      value: 'selection',
      label: 'The selection',
      offered: hasSelection && form.algorithm !== 'dungeon',
    },
    { value: 'level', label: 'This level', offered: document },
    { value: 'tab', label: 'A new level', offered: true },
    { value: 'set', label: 'A set, for a worksheet', offered: true },
  ].filter(({ offered }) => offered),
)
const chosen = ref(wantsSet ? 'set' : hasSelection ? 'selection' : targets.value[0].value)
const target = computed({
  get: () => (targets.value.some(({ value }) => value === chosen.value) ? chosen.value : 'tab'),
  set: (value) => (chosen.value = value),
})
const model = wantsSet ? { width: 21, height: 21 } : (document?.level.floors[0] ?? document?.level)
const size = reactive({ width: model?.width ?? 31, height: model?.height ?? 21 })

const job = computed<Job>(() => ({
  site:
    document && target.value === 'selection'
      ? siteAround(document.level, document.state.region)
      : { x: 0, y: 0, ...size },
  recipe: recipeOf(form, target.value === 'set'),
  set: target.value === 'set' ? setOptionsOf(form) : undefined,
}))
const { levels, status } = useGenerated(() => job.value)

const summary = computed(() => {
  const [first] = levels.value
  if (status.isBusy) return 'Generating…'
  if (status.failure) return ''
  if (job.value.set) {
    const steps = first.doors.length + first.portals.length === 0 && findAnswer(first)
    const length = steps ? `, with a way of ${counted(steps.length - 1, 'step')}` : ''
    return `${first.name} of ${levels.value.length}${length}`
  }
  const { monsters, doors, terrain } = first
  const gold = terrain.gold.reduce((sum, amount) => sum + amount, 0)
  const locks = doors.length > 0 ? `${counted(doors.length, 'door')}, ` : ''
  return `${locks}${counted(monsters.length, 'monster')}, ${counted(gold, 'gold', 'gold')}`
})

function apply(): void {
  const [level] = levels.value
  if (target.value === 'set') void printSet(levels.value)
  else if (!document || target.value === 'tab') openInNewTab(level)
  else if (target.value === 'selection') void replaceSelection(document, level, job.value.site)
  else void replaceLevel(document, level, isFitted(job.value.recipe))
}

/** Pressing Generate before the preview is ready is no mistake: it takes effect when it is. */
const isSubmitted = ref(false)
watch([isSubmitted, () => status.isBusy], () => {
  if (!isSubmitted.value || status.isBusy) return
  isSubmitted.value = false
  if (status.failure) return
  emit('close')
  apply()
})
</script>

<template>
  <AppDialog
    title="Generate"
    submit-label="Generate"
    :submit-disabled="status.failure !== null"
    :width="900"
    @submit="isSubmitted = true"
    @cancel="emit('close')"
  >
    <div class="columns">
      <div class="stack">
        <RecipeFields :target>
          <SelectField v-model="target" label="Into" :options="targets" />
          <template v-if="target !== 'selection'">
            <NumberField v-model="size.width" label="Width" :range="LIMITS.side" />
            <NumberField v-model="size.height" label="Height" :range="LIMITS.side" />
          </template>
          <SetFields v-if="target === 'set'" />
        </RecipeFields>
      </div>
      <div class="result">
        <p v-if="status.failure" class="refusal" role="alert">{{ capitalize(status.failure) }}.</p>
        <LevelPreview
          v-else-if="levels[0]"
          :level="levels[0]"
          :class="{ stale: status.isBusy }"
          label="The generated level"
        />
        <p class="muted figures" role="status">{{ summary }}</p>
      </div>
    </div>
    <template #actions>
      <span v-if="target === 'set'" class="muted">Next, you print or save them.</span>
      <span v-else-if="target !== 'tab'" class="muted">
        Replaces all that is there. You can undo it.
      </span>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  --label-width: 76px;
  display: grid;
  grid-template: minmax(390px, auto) / 290px 1fr;
  gap: 16px;
}
.result {
  display: grid;
  grid-template-rows: 1fr auto;
  gap: 6px;
}
.result p {
  text-align: center;
}
.refusal {
  place-self: center;
  max-width: 380px;
  color: var(--danger);
}
.stale {
  opacity: 0.4;
}
</style>

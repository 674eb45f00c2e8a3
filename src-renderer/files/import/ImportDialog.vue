<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { READABLE_FORMATS, type FormatId, type Meaning } from '#core/formats/index'
import { ChoiceError, type Choices, type Reading } from '#core/formats/reading'
import type { InputError } from '#core/input-error'
import { formatCount } from '#core/limits'
import type { ProjectDraft } from '../maps/project-draft'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import AppDialog from '../../ui/AppDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import type { ImportOptions } from '../file-state'
import { mapParts } from '../maps/map-parts'
import PreviewLayout from '../preview/PreviewLayout.vue'
import { useTrial } from '../preview/use-trial'
import { readContent, type Content } from '../work/level-jobs'
import { describeContents } from './describe-contents'
import type { Import } from './import-content'
import { legendRows, legendWithout, withObject, withSymbol } from './legend-rows'
import LegendTable from './LegendTable.vue'
import NamedChoiceField from './NamedChoiceField.vue'
import PictureChoices from './PictureChoices.vue'
import { forgetLegend, type Remembered } from './remembered-legends'

const { content, first, start, recalled, draft } = defineProps<{
  content: Content
  start: ImportOptions
  /** What comes of `start`. */
  first: Reading | InputError
  /** Where the legend of `start` is from. */
  recalled?: Remembered
  offersFormats?: boolean
  /** For a map on disk, whose meanings go into mazewright.json. */
  draft?: ProjectDraft
}>()
const emit = defineEmits<{ close: [result?: Import] }>()

const { MapPreview, ObjectForm } = mapParts.value!

const FORMATS = [
  { value: '' as const, label: 'Automatic' },
  ...READABLE_FORMATS.map(({ id, label }) => ({ value: id, label })),
]

const options = shallowRef(start)
const choose = (chosen: ImportOptions) => (options.value = { ...options.value, ...chosen })
const chooseFormat = (from: FormatId | '') => (options.value = from ? { from } : {})

const settings = computed(() => ({
  wanted: options.value,
  project: draft?.isChanged ? draft.nearby : undefined,
}))
const {
  result: reading,
  problem,
  isBusy,
} = useTrial(
  settings,
  ({ wanted, project }, signal) => readContent({ ...content, project }, wanted, { signal }),
  first,
)

/** They outlive a reading that failed, so that the user can choose again. */
const choices = computed<Choices>((previous = {}) => {
  if (problem.value instanceof ChoiceError) return problem.value.choices
  return reading.value?.choices ?? previous
})
const rows = computed(() => legendRows(choices.value, options.value, draft?.project))

/** Another layer's values mean other things. */
function chooseLayer(layer: string, isForAll = !!draft?.project.walls) {
  const legend = legendWithout(options.value, rows.value.symbols)
  if (isForAll || draft?.project.walls) draft!.set([['walls'], isForAll ? layer : undefined])
  choose({ layer: isForAll ? undefined : layer, legend })
}

const layer = computed(() => choices.value.layers?.find(({ chosen }) => chosen)?.value)
const picked = shallowRef<string>()

function chooseMeaning(key: string, meaning: Meaning, isObject: boolean) {
  const now = options.value
  if (draft && (isObject || !now.invert)) {
    draft.setMeaning(key, meaning, isObject)
    if (now.legend) choose({ legend: legendWithout(now, [{ key }]) })
  } else if (isObject) options.value = withObject(now, key, meaning)
  else options.value = withSymbol(now, rows.value.symbols, key, meaning)
}

const remembered = shallowRef(recalled)
function forget() {
  forgetLegend(remembered.value!)
  remembered.value = undefined
  choose({ legend: undefined })
}

const levelCount = computed(() => (reading.value?.cases ? 0 : (choices.value.levels?.length ?? 0)))

function submit(wantsAll?: boolean) {
  if (reading.value && !isBusy.value)
    emit('close', { reading: reading.value, options: options.value, wantsAll })
}
</script>

<template>
  <AppDialog
    :title="`Import ${content.name}`"
    :submit-label="draft?.isChanged ? 'Save and Import' : 'Import'"
    :submit-disabled="!reading || isBusy"
    :width="880"
    @submit="submit()"
    @cancel="emit('close')"
  >
    <PreviewLayout
      :summary="reading && describeContents(reading.level)"
      :warnings="reading?.warnings.map(({ message }) => message)"
      :problem
      :is-busy
    >
      <template #preview>
        <MapPreview v-if="reading?.objects" v-model="picked" :content :options :reading />
        <LevelPreview v-else-if="reading" :level="reading.level" label="Preview" />
      </template>
      <SelectField
        v-if="offersFormats"
        label="Format"
        :model-value="options.from ?? ''"
        :options="FORMATS"
        @update:model-value="chooseFormat"
      />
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
        @choose="chooseLayer"
      />
      <label v-if="draft && layer" class="checkbox">
        <input
          type="checkbox"
          :checked="!!draft.project.walls"
          @change="chooseLayer(layer, !draft.project.walls)"
        />
        Use this layer in every map
      </label>
      <PictureChoices
        v-if="choices.picture && typeof content.data !== 'string'"
        :png="content.data"
        :picture="choices.picture"
        :options
        @choose="choose"
      />
      <label v-else class="checkbox">
        <input
          type="checkbox"
          :checked="options.invert"
          @change="choose({ invert: !options.invert })"
        />
        Swap walls and floor
      </label>
      <p v-if="remembered" class="row">
        <span class="muted prose spacer">With your legend from {{ remembered.fileName }}</span>
        <button type="button" class="button" title="Read it without, now and later" @click="forget">
          Forget
        </button>
      </p>
      <p v-if="draft" class="muted prose" :title="draft.file.location">
        Click an object to say what it is. {{ draft.file.name }} keeps that for every map.
      </p>
      <LegendTable
        v-if="rows.symbols.length > 0"
        :rows="rows.symbols"
        @choose="(key, meaning) => chooseMeaning(key, meaning, false)"
      />
      <LegendTable
        v-if="rows.objects.length > 0"
        v-model:open="picked"
        of-objects
        :rows="rows.objects"
        @choose="(key, meaning) => chooseMeaning(key, meaning, true)"
      >
        <template v-if="draft" #default="{ type, meaning }">
          <ObjectForm :draft :type :meaning :reading />
        </template>
      </LegendTable>
    </PreviewLayout>
    <template v-if="levelCount > 1" #actions>
      <button
        type="button"
        class="button"
        title="Take every level of the file, read as this one is"
        :disabled="!reading || isBusy"
        @click="submit(true)"
      >
        All {{ formatCount(levelCount) }} Levels as a Game
      </button>
    </template>
  </AppDialog>
</template>

<script setup lang="ts">
import { computed, ref } from 'vue'
import { TILE_SIZES, USUAL_TILE_SIZE, WRITABLE_FORMATS, type FormatId } from '#core/formats/index'
import { wholeNumberProblem } from '#core/limits'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { overlayKindOf, shownOverlay } from '../../workspace/overlays/shown-overlay'
import { usePreference } from '../../ui/settings/settings-store'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import PreviewLayout from '../preview/PreviewLayout.vue'
import { useTrial } from '../preview/use-trial'
import {
  hasTiles,
  pictureType,
  suggestedName,
  writeExport,
  type ExportSettings,
} from './export-settings'
import ExportPreview from './ExportPreview.vue'

const { document, last } = defineProps<{ document: LevelDocument; last?: ExportSettings }>()
const emit = defineEmits<{
  close: [chosen?: { settings: ExportSettings; known: string[]; name: string }]
}>()

const formatOf = (id: FormatId) => WRITABLE_FORMATS.find((format) => format.id === id)
const formatOptions = WRITABLE_FORMATS.filter(({ id }) => id !== 'game').map(({ id, label }) => ({
  value: id,
  label,
}))

const formatId = usePreference<FormatId>('exportFormat', 'tmx', (id) => !!formatOf(id))
const tileSize = usePreference<number>(
  'tileSize',
  USUAL_TILE_SIZE,
  (size) => !wholeNumberProblem('', size, TILE_SIZES),
)
const withSolution = ref(last?.withSolution ?? false)
const withOverlay = ref(last?.withOverlay ?? false)
const overlayLabel = computed(() => shownOverlay(document) && overlayKindOf(document)?.label)

const settings = computed<ExportSettings>(() => ({
  format: formatOf(formatId.value)!,
  withSolution: withSolution.value,
  withOverlay: withOverlay.value,
  tileSize: tileSize.value,
}))

const { result, problem, isBusy } = useTrial(settings, async (wanted, signal) => {
  const name = await suggestedName(document, wanted)
  return { ...(await writeExport(document, wanted, name, signal)), format: wanted.format, name }
})

const summary = computed(() => {
  if (!result.value) return
  return [result.value, ...result.value.companions].map(({ name }) => name).join(' and ')
})

function submit() {
  if (!result.value) return
  emit('close', { settings: settings.value, known: result.value.warnings, name: result.value.name })
}
</script>

<template>
  <AppDialog
    title="Export"
    submit-label="Export…"
    :submit-disabled="!result || isBusy"
    :width="780"
    @submit="submit"
    @cancel="emit('close')"
  >
    <PreviewLayout :summary :problem :is-busy :warnings="result?.warnings">
      <template #preview>
        <ExportPreview v-if="result" :bytes="result.bytes" :type="pictureType(result.format)" />
      </template>
      <SelectField v-model="formatId" label="Format" :options="formatOptions" />
      <NumberField
        v-if="hasTiles(settings.format)"
        v-model="tileSize"
        label="Tile size"
        :range="TILE_SIZES"
      />
      <template v-if="pictureType(settings.format)">
        <label
          class="checkbox"
          title="A shortest way from the first hero to an exit, or end to end"
        >
          <input v-model="withSolution" type="checkbox" />
          Draw the solution
        </label>
        <label class="checkbox" :class="{ muted: !overlayLabel }">
          <input v-model="withOverlay" type="checkbox" :disabled="!overlayLabel" />
          Draw the overlay ({{ overlayLabel ?? 'none is shown' }})
        </label>
      </template>
    </PreviewLayout>
  </AppDialog>
</template>

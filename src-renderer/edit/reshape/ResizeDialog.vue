<script setup lang="ts">
import { anchoredFrame, lossesOutside, reframe, type Anchor } from '#core/edit/reframe'
import { LIMITS } from '#core/limits'
import { TriangleAlert } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { inBackground } from '../../workspace/background/slices'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { describeContents } from '../kinds/wording'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import AnchorPicker from './AnchorPicker.vue'
import { reframeLevel } from './reframe-level'

const { document } = defineProps<{ document: LevelDocument }>()
const emit = defineEmits<{ close: [] }>()

const FILLS = [
  { value: 'floor', label: 'Floor' },
  { value: 'wall', label: 'Wall' },
] as const

const size = reactive({ width: document.level.width, height: document.level.height })
const anchor = ref<Anchor>({ x: 0, y: 0 })
const fill = ref<'wall' | 'floor'>('floor')

const frame = computed(() => anchoredFrame(document.level, size, anchor.value))
const resized = shallowRef(document.level)
watch([frame, fill, () => document.revision], (_, __, onCleanup) => {
  const work = reframe(document.level, frame.value, fill.value)
  onCleanup(inBackground(work, (level) => (resized.value = level)))
})

const losses = computed(() => describeContents(lossesOutside(document.level, frame.value)))

function resize() {
  emit('close')
  void reframeLevel(document, 'Resize', frame.value, fill.value)
}
</script>

<template>
  <AppDialog
    title="Resize Level"
    submit-label="Resize"
    :width="560"
    @submit="resize"
    @cancel="emit('close')"
  >
    <div class="columns">
      <div class="stack">
        <NumberField v-model="size.width" label="Width" :range="LIMITS.side" />
        <NumberField v-model="size.height" label="Height" :range="LIMITS.side" />
        <AnchorPicker v-model="anchor" />
        <SelectField v-model="fill" label="New cells" :options="FILLS" />
      </div>
      <LevelPreview :level="resized" label="The level after resizing" />
      <p class="row losses" :class="{ muted: !losses, warning: losses }" role="status">
        <TriangleAlert v-if="losses" />
        {{ losses ? `This cuts off ${losses}.` : 'No walls, gold or things are cut off.' }}
      </p>
    </div>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template: 230px auto / 180px 1fr;
  gap: 12px 16px;
}
.losses {
  grid-column: 1 / -1;
}
.warning {
  color: var(--warning);
}
</style>

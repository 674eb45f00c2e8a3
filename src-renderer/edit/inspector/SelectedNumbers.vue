<script setup lang="ts">
import { thingFigure } from '#core/art/thing-figure'
import { PanelRight } from '@lucide/vue'
import { computedWithControl, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useLayout } from '../../shell/layout-store'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { sharedValue } from '../fields/shared-values'
import { isFolded, usedFields } from '../fields/shown-fields'
import { KIND_ORDER } from '../kinds/kinds'
import { nameSome } from '../kinds/wording'
import { nameOf } from './arrange'
import ThingField from './ThingField.vue'

/** Stands in for the form while the side panel is away: as many of its numbers as have room. */
const { document } = defineProps<{ document: LevelDocument }>()

const WIDTHS = { nameAndButton: 120, field: 120 }

const kind = computed(() => KIND_ORDER.find((kind) => document.selected(kind).length > 0))
const things = computed(() => (kind.value ? document.selected(kind.value) : []))
const owner = computed(() => `${document.id} ${things.value[0]?.id} ${things.value.length}`)
const title = computed(() => kind.value && nameSome(kind.value, things.value.length))

/** Chosen once a selection, so that emptying a field does not take it from under the keys. */
const numbers = computedWithControl(owner, () =>
  usedFields(kind.value!, things.value).filter(
    ([key, field]) =>
      field.type === 'whole' &&
      (!isFolded(kind.value!, field) || sharedValue(things.value, key) !== field.initial),
  ),
)
const { width } = useElementSize(useTemplateRef('room'))
const fitting = computed(() => Math.max(0, (width.value - WIDTHS.nameAndButton) / WIDTHS.field))
</script>

<template>
  <div ref="room" class="room" :class="{ used: kind }">
    <div
      v-if="kind"
      :key="owner"
      class="row numbers"
      role="group"
      :aria-label="`Selected ${title}`"
    >
      <FigureIcon :figure="thingFigure(document.level, things[0])" />
      <strong class="truncate">{{ things.length > 1 ? title : nameOf(things[0]) }}</strong>
      <ThingField
        v-for="[name, field] in numbers.slice(0, fitting)"
        :key="name"
        inline
        :document
        :kind
        :things
        :name
        :field
      />
      <button
        class="icon-button"
        title="Show all its fields in the side panel"
        aria-label="All fields"
        @click="useLayout().side.visible = true"
      >
        <PanelRight />
      </button>
      <span class="divider" />
    </div>
  </div>
</template>

<style scoped>
/* It takes only what the tool leaves, so that selecting never moves the level. */
.room {
  flex: 1 1 0;
  min-width: 0;
}
.used {
  flex-grow: 400;
}
.numbers {
  --field-width: 52px;
  justify-content: end;
}
.numbers > :not(strong) {
  flex: none;
}
strong {
  margin-right: 4px;
}
</style>

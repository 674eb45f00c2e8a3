<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { defaultSprite } from '#core/art/sprites'
import { isThing, MEANINGS, THINGS, type Meaning } from '#core/formats/legend/meanings'
import { formatCount } from '#core/limits'
import { capitalize } from '#core/wording'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import type { LegendRow } from './legend-rows'

/** With `ofObjects`, the rows are types of object rather than symbols. */
const { ofObjects } = defineProps<{ rows: readonly LegendRow[]; ofObjects?: boolean }>()
/** The row that has the slot under it. */
const open = defineModel<string>('open')
const emit = defineEmits<{ choose: [key: string, meaning: Meaning] }>()

const OWN_PICTURES: Partial<Record<Meaning, string>> = {
  gold: 'coin',
  potion: 'potion',
  key: 'key',
}

const pictureOf = (meaning: Meaning) =>
  OWN_PICTURES[meaning] ?? (isThing(meaning) ? defaultSprite(THINGS[meaning].kind) : undefined)

const labelOf = (meaning: Meaning) =>
  ofObjects && meaning === 'floor' ? 'Left out' : capitalize(meaning)

const table = useTemplateRef('table')
watch(open, () => table.value!.querySelector('.open')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})

const picked = (event: Event) => (event.target as HTMLSelectElement).value as Meaning
</script>

<template>
  <fieldset ref="table" :class="{ objects: ofObjects }">
    <legend class="heading">{{ ofObjects ? 'Objects' : 'Legend' }}</legend>
    <div
      v-for="{ key, label, count, meaning } in rows"
      :key
      class="entry"
      :class="{ open: key === open }"
    >
      <button
        v-if="$slots.default"
        type="button"
        class="name truncate"
        :title="`Show every ${label}, and give it numbers`"
        :aria-expanded="key === open"
        @click="open = key === open ? undefined : key"
      >
        {{ label }}
      </button>
      <component :is="ofObjects ? 'span' : 'kbd'" v-else class="name truncate" :title="label">
        {{ label }}
      </component>
      <span class="muted figures">{{ formatCount(count) }}</span>
      <FigureIcon v-if="pictureOf(meaning)" :name="pictureOf(meaning)" />
      <span v-else class="color-sample" :class="meaning" />
      <select
        class="input"
        :aria-label="`Meaning of ${label}`"
        :value="meaning"
        @change="(emit('choose', key, picked($event)), $slots.default && (open = key))"
      >
        <option v-for="option in MEANINGS" :key="option" :value="option">
          {{ labelOf(option) }}
        </option>
      </select>
      <div v-if="key === open" class="more"><slot :type="key" :meaning /></div>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: 4px;
}
legend {
  margin-bottom: 6px;
}
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto 20px 96px;
  gap: 8px;
  align-items: center;
}
.name {
  justify-self: start;
  max-width: 100%;
}
button.name {
  color: var(--accent-text);
}
.open button.name {
  font-weight: 600;
}
.more {
  grid-column: 1 / -1;
}
.more:empty {
  display: none;
}
kbd.name {
  min-width: 24px;
  color: var(--text);
  font-family: var(--monospace);
  font-size: inherit;
  text-align: center;
}
.color-sample {
  justify-self: center;
}
.color-sample.wall {
  background: var(--text-muted);
}
.objects .color-sample.floor {
  visibility: hidden;
}
</style>

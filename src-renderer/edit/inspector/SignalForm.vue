<script setup lang="ts">
import { thingFigure } from '#core/art/thing-figure'
import type { Change } from '#core/edit/change'
import { circuitsOf, NO_CIRCUIT, signalNamed } from '#core/edit/circuits'
import { canGoOff, effectOn, signalSentence } from '#core/edit/signal-sentence'
import { describeSignal, flipWires, removeWires, renameSignal } from '#core/edit/wires'
import { fieldProblem } from '#core/level/field-problem'
import type { AnyThing } from '#core/level/level'
import { SIGNAL_FIELDS, type Signal } from '#core/level/signal'
import { goesAway, type Hearer } from '#core/level/wired'
import { formatCount } from '#core/limits'
import { signalStyle } from '#core/sprites/signals'
import { ArrowLeftRight, X } from '@lucide/vue'
import { computed } from 'vue'
import FieldRow from '../../ui/FieldRow.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import ProseField from '../fields/ProseField.vue'
import { nameOf } from './arrange'
import { unfolded } from './unfolded'
import SignalBadge from '../wires/SignalBadge.vue'

/** A signal as a sentence, with what changes that sentence. */
const { document, name } = defineProps<{ document: LevelDocument; name: string }>()

const MOST_ROWS = 8
const NEEDS = [
  { value: 'all', label: 'All of them' },
  { value: 'any', label: 'Any one' },
  { value: 'odd', label: 'Each one switches it' },
] as const

const circuit = computed(() => circuitsOf(document.level).get(name) ?? NO_CIRCUIT)
const signal = computed(() => signalNamed(document.level, name))

const edit = (label: string, describe: () => Change[]) =>
  formEdit(document, label, () => (circuit.value === NO_CIRCUIT ? [] : describe()))

const set = (values: Partial<Signal>) =>
  edit('Set signal', () => describeSignal(document.level, { ...signal.value, ...values }))

const flip = (hearer: Hearer) => edit('Flip wire', () => flipWires(document.level, [hearer]))

const rows = computed(() => {
  const { senders, hearers } = circuit.value
  return [
    ...senders.slice(0, MOST_ROWS).map((thing) => ({
      thing,
      hearer: null,
      unwiring: () => removeWires(document.level, [thing], []),
    })),
    ...hearers.slice(0, MOST_ROWS).map((thing) => ({
      thing,
      hearer: thing,
      unwiring: () => removeWires(document.level, [], [thing]),
    })),
  ]
})
const unlisted = computed(
  () => circuit.value.senders.length + circuit.value.hearers.length - rows.value.length,
)

const titleOf = (thing: AnyThing) => `${nameOf(thing)} at (${thing.x}, ${thing.y})`

function show(thing: AnyThing) {
  document.select([thing])
  useCanvas().reveal(document, thing)
}

function nameProblem(text: string): string | null {
  if (!text) return 'Enter a name'
  if (text !== name && circuitsOf(document.level).has(text)) return 'Another signal has that name'
  return fieldProblem('the name', SIGNAL_FIELDS.name, text)
}
</script>

<template>
  <section
    class="stack signal"
    :aria-label="`Signal ${name}`"
    :style="{ '--signal': signalStyle(name).color }"
  >
    <p class="sentence">
      <SignalBadge :name />
      <span data-testid="signal-sentence">{{ signalSentence(circuit, signal) }}</span>
    </p>
    <ul>
      <li v-for="{ thing, hearer, unwiring } in rows" :key="`${thing.id} ${!hearer}`" class="row">
        <button class="row thing" :title="`Select ${titleOf(thing)}`" @click="show(thing)">
          <FigureIcon :figure="thingFigure(document.level, thing)" :size="18" />
          <bdi class="truncate">{{ nameOf(thing) }}</bdi>
        </button>
        <button v-if="hearer" class="button" title="Flip this wire" @click="flip(hearer)">
          {{ effectOn(hearer.kind, goesAway(hearer)) }} <ArrowLeftRight />
        </button>
        <button
          class="icon-button"
          title="Remove its wire"
          :aria-label="`Unwire ${titleOf(thing)}`"
          @click="edit('Remove wire', unwiring)"
        >
          <X />
        </button>
      </li>
      <li v-if="unlisted > 0" class="muted">and {{ formatCount(unlisted) }} more</li>
    </ul>
    <SelectField
      v-if="circuit.senders.length > 1"
      label="Needs"
      :model-value="signal.needs"
      :options="NEEDS"
      @update:model-value="set({ needs: $event })"
    />
    <FieldRow v-if="canGoOff(circuit, signal)" label="">
      <label class="checkbox stays" title="Once it is on, it never goes off again">
        <input type="checkbox" :checked="signal.stays" @change="set({ stays: !signal.stays })" />
        Stays that way
      </label>
    </FieldRow>
    <ProseField
      label="Message"
      placeholder="Shown the first time"
      :model-value="signal.text"
      :validate="(text: string) => fieldProblem('the message', SIGNAL_FIELDS.text, text)"
      @update:model-value="set({ text: $event })"
    />
    <TextField
      v-if="unfolded.fields"
      label="Signal"
      title="Its name in the file, which gives its color and mark"
      :model-value="name"
      :validate="nameProblem"
      @update:model-value="edit('Rename signal', () => renameSignal(document.level, name, $event))"
    />
  </section>
</template>

<style scoped>
.signal {
  --label-width: 69px;
  gap: 6px;
  padding: 6px 6px 6px 8px;
  border-left: 3px solid var(--signal);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.sentence {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 6px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
ul {
  --control-height: 22px;
  padding: 0;
  list-style: none;
}
li {
  gap: 2px;
}
li .lucide {
  width: 12px;
  height: 12px;
}
.thing {
  flex: 1;
  min-width: 0;
  height: var(--control-height);
  border-radius: var(--radius);
}
.thing:hover {
  background: var(--hover);
}
.signal .stays {
  color: inherit;
}
</style>

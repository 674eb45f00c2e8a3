<script setup lang="ts">
import { addMessage } from '#core/edit/wires'
import { fieldProblem } from '#core/level/field-problem'
import { isPuzzleKind } from '#core/level/is-puzzle'
import type { AnyThing } from '#core/level/level'
import { SIGNAL_FIELDS } from '#core/level/signal'
import { canHear, canSend } from '#core/level/wired'
import { Cable } from '@lucide/vue'
import { computed } from 'vue'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import ProseField from '../fields/ProseField.vue'
import { unfolded } from './unfolded'
import { signalsOf } from '../wires/draw-wires'
import { startWire } from '../wires/loose-end'
import SignalForm from './SignalForm.vue'

/** Stands for the fields `sends` and `when` of the selected things. */
const { document, things } = defineProps<{ document: LevelDocument; things: readonly AnyThing[] }>()

const MOST_SIGNALS = 3

const names = computed(() => [...signalsOf(things)])
const sends = computed(() => canSend(things[0]))
const isOffered = computed(
  () =>
    (sends.value || (canHear(things[0]) && things.length === 1)) &&
    (unfolded.fields || names.value.length > 0 || isPuzzleKind(things[0].kind)),
)
/** A sign has words of its own. */
const offersMessage = computed(
  () =>
    things[0].kind !== 'signs' &&
    (unfolded.fields || things[0].kind === 'plates') &&
    things.every((thing) => canSend(thing) && !thing.sends),
)

const say = (text: string) =>
  formEdit(document, 'Add message', () => addMessage(document.level, things.filter(canSend), text))
</script>

<template>
  <SignalForm v-for="name in names.slice(0, MOST_SIGNALS)" :key="name" :document :name />
  <ProseField
    v-if="offersMessage"
    label="Message"
    placeholder="Shown the first time"
    model-value=""
    :validate="(text: string) => fieldProblem('the message', SIGNAL_FIELDS.text, text)"
    @update:model-value="say"
  />
  <button v-if="isOffered" class="button under-field" @click="startWire(document, things)">
    <Cable /> {{ sends ? 'Wire to…' : 'Wire from…' }}
  </button>
</template>

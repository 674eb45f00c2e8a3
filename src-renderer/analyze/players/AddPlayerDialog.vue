<script setup lang="ts">
import { hero, type Behavior } from '#core/mechanics/hero'
import { behaviorPlayer, playerName, type Player } from '#core/level/player'
import { LIMITS } from '#core/limits'
import { BEHAVIORS } from '#core/level/hero'
import { computed, ref } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'

const { taken } = defineProps<{ taken: readonly string[] }>()
const emit = defineEmits<{ close: [player?: Player] }>()

const { fields } = hero
/** Noise changes nothing for the others, whose one row is always there. */
const OPTIONS = BEHAVIORS.filter((behavior) => fields.noise.usedIf!({ behavior })).map((value) => {
  return { value, label: value }
})

const behavior = ref<Behavior>(OPTIONS[0].value)
const noise = ref(0.2)
const player = computed(() => behaviorPlayer(behavior.value, noise.value))
const isTaken = computed(() => taken.includes(playerName(player.value)))
</script>

<template>
  <AppDialog
    title="Add a Player"
    :submit-label="isTaken ? 'Show It' : 'Add'"
    @submit="emit('close', player)"
    @cancel="emit('close')"
  >
    <SelectField
      v-model="behavior"
      label="Behavior"
      :options="OPTIONS"
      :hint="fields.behavior.choiceHints?.[behavior]"
    />
    <NumberField
      v-model="noise"
      label="Noise"
      :range="LIMITS.noise"
      :step="0.05"
      :hint="isTaken ? `${playerName(player)} is in the table already.` : fields.noise.hint"
    />
  </AppDialog>
</template>

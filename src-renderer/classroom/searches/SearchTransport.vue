<script setup lang="ts">
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { describeKeys, shortcutsFor } from '../../ui/keys'
import SelectField from '../../ui/SelectField.vue'
import { STEPS_A_SECOND, type Searches } from './search-state'

const { searches } = defineProps<{ searches: Searches }>()
const { choices, goTo, toggle } = searches

const SPEEDS = STEPS_A_SECOND.map((value) => ({
  value,
  label: `${counted(value, 'step')}/s`,
}))

function changeSpeed(notches: number): void {
  choices.speed = STEPS_A_SECOND[STEPS_A_SECOND.indexOf(choices.speed) + notches] ?? choices.speed
}

// The keys of a run, and those that a presenter's remote sends.
const BACK = [
  { label: 'Reset', icon: SkipBack, keys: ['Shift+F5', 'Home'], run: () => goTo(0) },
  {
    label: 'Step Back',
    icon: StepBack,
    keys: ['Shift+F6', 'PageUp'],
    run: () => goTo(searches.step - 1),
  },
]
const FORWARD = [
  {
    label: 'Step',
    icon: StepForward,
    keys: ['F6', 'PageDown'],
    run: () => goTo(searches.step + 1),
  },
  { label: 'To the End', icon: SkipForward, keys: ['End'], run: () => goTo(Infinity) },
]
const ACTIONS = [
  ...BACK,
  ...FORWARD,
  { keys: ['F5', 'Space'], run: toggle },
  { keys: ['F9'], run: () => changeSpeed(1) },
  { keys: ['Shift+F9'], run: () => changeSpeed(-1) },
  { keys: ['Ctrl+/'], run: () => (choices.view = null) },
]

useEventListener('keydown', (event) => {
  if (event.key === ' ' && (event.target as Element).matches('button, select, [type=radio]')) return
  const action = ACTIONS.find(({ keys }) => shortcutsFor(event).some((key) => keys.includes(key)))
  if (!action) return
  event.preventDefault()
  if (!event.repeat || action.run !== toggle) action.run()
})
</script>

<template>
  <div class="transport row">
    <template v-for="group in [BACK, FORWARD]" :key="group[0].label">
      <button
        v-for="{ label, icon, keys, run } in group"
        :key="label"
        type="button"
        class="icon-button"
        :aria-label="label"
        :title="`${label} (${describeKeys(keys[0])})`"
        @click="run"
      >
        <component :is="icon" />
      </button>
      <button
        v-if="group === BACK"
        type="button"
        class="button primary"
        :title="`${searches.isRunning ? 'Pause' : 'Run'} (F5)`"
        @click="toggle"
      >
        <component :is="searches.isRunning ? Pause : Play" />
        {{ searches.isRunning ? 'Pause' : 'Run' }}
      </button>
    </template>
    <input
      class="spacer"
      type="range"
      aria-label="Step"
      :max="searches.length"
      :value="searches.step"
      @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <span
      class="count figures"
      :style="{ minWidth: `${2 * formatCount(searches.length).length + 7}ch` }"
      data-testid="search-step"
    >
      Step {{ formatCount(searches.step) }}
      <span class="muted"
        >of {{ formatCount(searches.length) }}{{ searches.isRecorded ? '' : '…' }}</span
      >
    </span>
    <SelectField v-model="choices.speed" label="Speed" :options="SPEEDS" inline />
  </div>
</template>

<style scoped>
.transport {
  --control-height: 32px;
  padding: 6px 12px;
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
}
.primary {
  width: 84px;
}
.count {
  margin-right: 8px;
  font-size: 18px;
  font-weight: 600;
  text-align: right;
  white-space: nowrap;
}
</style>

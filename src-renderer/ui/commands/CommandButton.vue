<script setup lang="ts">
import { computed } from 'vue'
import { isEnabled } from './command'
import { findCommand, keyHint, runCommand } from './registry'

/** Shows the command's icon alone, unless it has none, is `labeled` or is given a slot. */
const props = defineProps<{ command: string; labeled?: boolean; primary?: boolean }>()
const slots = defineSlots<{ default?(): unknown }>()

const record = computed(() => findCommand(props.command))
const enabled = computed(() => record.value !== undefined && isEnabled(record.value))
const hasText = computed(() => props.labeled || !!slots.default || !record.value?.icon)
</script>

<template>
  <button
    v-if="record"
    type="button"
    :class="[hasText ? 'button' : 'icon-button', { primary }]"
    :title="record.label + keyHint(command)"
    :aria-label="hasText ? undefined : record.label"
    :aria-pressed="record.checked?.()"
    :disabled="!enabled"
    @click="runCommand(command)"
  >
    <component :is="record.icon" v-if="record.icon" />
    <slot v-if="hasText">{{ record.label }}</slot>
  </button>
</template>

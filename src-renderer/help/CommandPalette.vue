<script setup lang="ts">
import { Check, Search } from '@lucide/vue'
import { computed, ref, useId, watch } from 'vue'
import { isEnabled, MENUS, titleOf, type Command } from '../commands/command'
import { describeKeys } from '../commands/keys'
import { commands } from '../commands/registry'
import AppDialog from '../ui/AppDialog.vue'

const emit = defineEmits<{ close: [id?: string] }>()

const listId = useId()
const query = ref('')
const current = ref(0)

const placeOf = ({ menu }: Command) =>
  menu ? MENUS.indexOf(menu[0]) * 1000 + menu[1] : Number.MAX_SAFE_INTEGER

const available = commands.value
  .filter((command) => isEnabled(command) && command.id !== 'help.palette')
  .sort((a, b) => placeOf(a) - placeOf(b))

/** Every word must occur; titles that start with the query come first. */
const matches = computed(() => {
  const typed = query.value.trim().toLowerCase()
  const rank = (command: Command) => Number(!titleOf(command).toLowerCase().startsWith(typed))
  return available
    .filter((command) => {
      const text = `${command.menu?.[0] ?? ''} ${titleOf(command)}`.toLowerCase()
      return typed.split(/\s+/).every((word) => text.includes(word))
    })
    .sort((a, b) => rank(a) - rank(b))
})
watch(query, () => (current.value = 0))

function move(step: number) {
  const count = Math.max(1, matches.value.length)
  current.value = (current.value + step + count) % count
  document.getElementById(`${listId}-${current.value}`)?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <AppDialog
    title="Command palette"
    bare
    :width="520"
    @submit="matches.length > 0 && emit('close', matches[current].id)"
    @cancel="emit('close')"
  >
    <div class="row query">
      <Search class="muted" />
      <input
        v-model="query"
        role="combobox"
        aria-label="Command"
        placeholder="Type a command"
        :aria-expanded="matches.length > 0"
        :aria-controls="listId"
        :aria-activedescendant="matches.length > 0 ? `${listId}-${current}` : undefined"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
      />
    </div>
    <div
      v-show="matches.length > 0"
      :id="listId"
      class="matches"
      role="listbox"
      aria-label="Commands"
    >
      <div
        v-for="(command, index) in matches"
        :id="`${listId}-${index}`"
        :key="command.id"
        class="menu-item"
        role="option"
        :aria-selected="index === current"
        :data-highlighted="index === current || undefined"
        @pointermove="current = index"
        @click="emit('close', command.id)"
      >
        <Check v-if="command.checked?.()" class="menu-check" />
        <span class="truncate spacer">{{ titleOf(command) }}</span>
        <kbd v-if="command.keys">{{ describeKeys(command.keys[0]) }}</kbd>
        <span class="muted menu-name">{{ command.menu?.[0] }}</span>
      </div>
    </div>
    <p v-if="matches.length === 0" class="empty">No command matches that. Try fewer words.</p>
  </AppDialog>
</template>

<style scoped>
.query {
  gap: 10px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
}
.query input {
  flex: 1;
  height: 42px;
  border: 0;
  outline: none;
  background: none;
  font-size: 14px;
}
.matches {
  max-height: 50vh;
  padding: 4px;
  overflow-y: auto;
}
.menu-item {
  gap: 12px;
  min-height: 28px;
}
.menu-name {
  width: 36px;
}
</style>

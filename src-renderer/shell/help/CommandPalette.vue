<script setup lang="ts">
import { Check, Search } from '@lucide/vue'
import { computed, ref, useId, watch } from 'vue'
import { isEnabled, MENUS, titleOf, type Command } from '../../ui/commands/command'
import { describeKeys } from '../../ui/keys'
import { commands } from '../../ui/commands/registry'
import AppDialog from '../../ui/AppDialog.vue'
import { wordsFor } from './command-words'
import { matchCommands } from './match-commands'

const emit = defineEmits<{ close: [id?: string] }>()

const listId = useId()
const query = ref('')
const current = ref(0)

const placeOf = ({ menu }: Command) =>
  menu ? MENUS.indexOf(menu[0]) * 1000 + menu[1] : Number.MAX_SAFE_INTEGER

const entries = commands.value
  .filter((command) => command.id !== 'help.palette')
  .sort((a, b) => placeOf(a) - placeOf(b))
  .map((command) => ({
    command,
    title: titleOf(command),
    menu: command.menu?.[0] ?? '',
    words: `${wordsFor(command.id)} ${command.menu?.[2] ?? ''}`,
    enabled: isEnabled(command),
  }))

/** Those that cannot run now come last, dimmed: they still show that the editor can do it. */
const matches = computed(() =>
  matchCommands(entries, query.value).sort((a, b) => Number(b.enabled) - Number(a.enabled)),
)
watch(query, () => (current.value = 0))

function choose(index: number) {
  const match = matches.value[index]
  if (match?.enabled) emit('close', match.command.id)
}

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
    @submit="choose(current)"
    @cancel="emit('close')"
  >
    <div class="row query">
      <Search class="muted" />
      <input
        v-model="query"
        role="combobox"
        aria-label="Command"
        placeholder="Type a command, or what you want to do"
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
        v-for="({ command, title, menu, enabled }, index) in matches"
        :id="`${listId}-${index}`"
        :key="command.id"
        class="menu-item"
        role="option"
        :aria-selected="index === current"
        :aria-disabled="!enabled"
        :data-disabled="!enabled || undefined"
        :data-command="command.id"
        :data-highlighted="index === current || undefined"
        @pointermove="current = index"
        @click="choose(index)"
      >
        <Check v-if="command.checked?.()" class="menu-check" />
        <span class="truncate spacer">{{ title }}</span>
        <kbd v-if="command.keys?.length">{{ describeKeys(command.keys[0]) }}</kbd>
        <span class="muted menu-name">{{ menu }}</span>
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

<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { findCommand, runCommand } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { refreshRows } from './in-players'
import { isEdited, useShelf } from './shelf'
import { STARTERS } from './starters'
import { strategyRunOf } from './strategy-run'
import StrategyLog from './StrategyLog.vue'

const CodeEditor = defineAsyncComponent(() => import('./editor/CodeEditor.vue'))
const MORE = [...STARTERS.map(({ id }) => `new.${id}`), 'saveAs', 'types', 'contest', 'remove'].map(
  (id) => `strategies.${id}`,
)

const { document } = defineProps<{ document: LevelDocument }>()
const shelf = useShelf()

const listed = computed(() => [...new Set([...shelf.all, shelf.current!])])
const run = computed(() => {
  const shown = strategyRunOf(document)
  return shown?.strategy === shelf.current ? shown : undefined
})
const isRunCurrent = computed(() => run.value?.player.code === shelf.current?.code)

const whereItIs = computed(() => {
  const strategy = shelf.current!
  if (!shelf.all.includes(strategy)) return 'From the contest'
  if (!strategy.origin) return 'Kept here, in no file'
  if (strategy.link?.version === null) return 'Its file is gone'
  if (isEdited(strategy)) return 'Edited since it was saved'
  return strategy.link ? 'Follows its file' : 'Open its file to follow it'
})

function setFog({ target }: Event): void {
  refreshRows(shelf.put(shelf.current!, { fog: (target as HTMLInputElement).checked }))
  if (run.value) void runCommand('strategies.run')
}

const choose = ({ target }: Event) =>
  shelf.choose(listed.value[(target as HTMLSelectElement).selectedIndex])
</script>

<template>
  <template v-if="shelf.current">
    <div class="bar row">
      <select class="input spacer" aria-label="Strategy" :value="shelf.current.id" @change="choose">
        <option v-for="{ id, name } in listed" :key="id" :value="id">{{ name }}</option>
      </select>
      <CommandButton command="strategies.open" />
      <CommandButton command="strategies.save" />
      <DropdownMenuRoot :modal="false">
        <DropdownMenuTrigger class="icon-button" aria-label="More" title="New, and more">
          <Ellipsis />
        </DropdownMenuTrigger>
        <DropdownMenuPortal>
          <DropdownMenuContent class="menu" align="end">
            <DropdownMenuItem
              v-for="id in MORE"
              :key="id"
              class="menu-item"
              @select="runCommand(id)"
            >
              {{ findCommand(id)?.label }}
            </DropdownMenuItem>
          </DropdownMenuContent>
        </DropdownMenuPortal>
      </DropdownMenuRoot>
      <CommandButton command="strategies.run" primary>Run Code</CommandButton>
    </div>
    <CodeEditor
      :key="shelf.current.id"
      :strategy="shelf.current"
      :failed-line="(isRunCurrent && run?.failure?.line) || null"
      :is-run-current
    />
    <div class="bar under row">
      <label class="checkbox" title="Show the strategy only what its hero has seen">
        <input type="checkbox" :checked="shelf.current.fog" @change="setFog" /> Fog
      </label>
      <span class="spacer muted truncate where" :title="shelf.current.origin?.location">
        {{ whereItIs }}
      </span>
      <CommandButton command="strategies.compare" labeled />
    </div>
    <StrategyLog :document :run />
  </template>
  <div v-else-if="shelf.isLoaded" class="start stack">
    <h2>Write a strategy</h2>
    <p class="muted">
      A few lines of JavaScript pick the hero's next move. Run them, rewind, and read what they
      thought on each turn. Start from:
    </p>
    <button
      v-for="{ id, label, hint } in STARTERS"
      :key="id"
      class="button starter"
      :title="`New: ${label}`"
      @click="runCommand(`strategies.new.${id}`)"
    >
      {{ label }} <span class="muted">{{ hint }}</span>
    </button>
    <div class="row">
      <CommandButton command="strategies.open" labeled />
      <CommandButton command="strategies.contest" labeled />
    </div>
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  gap: 4px;
  padding: 6px 8px;
  border-bottom: 1px solid var(--border);
}
.under {
  --control-height: 22px;
  gap: 10px;
  padding: 4px 8px;
  border-top: 1px solid var(--border);
}
.where {
  text-align: right;
}
.start {
  padding: 16px;
}
h2 {
  font-size: 15px;
  font-weight: 600;
}
.starter {
  justify-content: space-between;
  height: 34px;
}
.starter .muted {
  font-weight: 400;
}
</style>

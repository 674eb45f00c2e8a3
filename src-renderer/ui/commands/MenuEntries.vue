<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue'
import {
  DropdownMenuCheckboxItem,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui'
import { describeKeys } from '../keys'
import type { MenuEntry } from './menu-model'
import { runCommand } from './registry'

defineProps<{ entries: MenuEntry[] }>()
</script>

<template>
  <template v-for="(entry, index) in entries" :key="index">
    <DropdownMenuSeparator v-if="entry.type === 'separator'" class="menu-separator" />
    <DropdownMenuSub v-else-if="entry.type === 'submenu'">
      <DropdownMenuSubTrigger class="menu-item">
        {{ entry.label }} <ChevronRight class="menu-keys" />
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal>
        <DropdownMenuSubContent class="menu">
          <MenuEntries :entries="entry.entries" />
        </DropdownMenuSubContent>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <component
      :is="entry.checked === undefined ? DropdownMenuItem : DropdownMenuCheckboxItem"
      v-else
      class="menu-item"
      :model-value="entry.checked"
      :disabled="!entry.enabled"
      @select="runCommand(entry.id)"
    >
      <Check v-if="entry.checked" class="menu-check" />
      {{ entry.label }}
      <span v-if="entry.keys" class="menu-keys">{{ describeKeys(entry.keys) }}</span>
    </component>
  </template>
</template>

<script setup lang="ts">
import { ContextMenuContent, ContextMenuPortal, ContextMenuRoot, ContextMenuTrigger } from 'reka-ui'
import { computed } from 'vue'
import type { Command } from '../../ui/commands/command'
import { menuEntries } from '../../ui/commands/menu-model'
import MenuEntries from '../../ui/commands/MenuEntries.vue'
import { commands } from '../../ui/commands/registry'
import { useCanvas } from './canvas-store'

const canvas = useCanvas()
/** It is short enough to need no submenus. */
const unfolded = ({ menu, ...rest }: Command): Command => ({
  ...rest,
  menu: menu && [menu[0], menu[1]],
})
const entries = computed(() =>
  menuEntries(commands.value.filter((each) => each.inContextMenu).map(unfolded)),
)
</script>

<template>
  <!-- One element for good: reka-ui keeps each menu that it has unmounted in memory. -->
  <ContextMenuRoot :modal="false" :unmount-on-hide="false">
    <ContextMenuTrigger
      as="div"
      :style="{ display: 'contents' }"
      :disabled="!canvas.tool.contextMenu"
      @contextmenu="canvas.tool.contextMenu || $event.preventDefault()"
    >
      <slot />
    </ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="menu"><MenuEntries :entries /></ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>

<script setup lang="ts">
import { MenubarContent, MenubarMenu, MenubarPortal, MenubarRoot, MenubarTrigger } from 'reka-ui'
import { menuModel } from './menu-model'
import MenuEntries from './MenuEntries.vue'
</script>

<template>
  <!-- One element for good: reka-ui keeps each menu that it has unmounted in memory. -->
  <MenubarRoot class="menu-bar" :unmount-on-hide="false">
    <MenubarMenu v-for="menu in menuModel" :key="menu.label">
      <MenubarTrigger class="trigger">{{ menu.label }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent class="menu" align="start" :side-offset="4">
          <MenuEntries :entries="menu.entries" />
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style scoped>
.menu-bar {
  display: flex;
  align-items: center;
  padding: 0 6px;
  border-right: 1px solid var(--border);
}
.trigger {
  padding: 4px 8px;
  border-radius: var(--radius);
}
.trigger:is(:hover, [data-state='open']) {
  background: var(--hover);
}
</style>

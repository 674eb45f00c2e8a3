<script setup lang="ts">
import { MENUS, titleOf } from '../../ui/commands/command'
import { describeKeys } from '../../ui/keys'
import { commands } from '../../ui/commands/registry'
import { contributions, type HelpRow } from '../../features'
import AppDialog from '../../ui/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()

const commandRows = commands.value
  .filter(({ keys }) => keys?.length)
  .sort((a, b) => (a.menu?.[1] ?? 0) - (b.menu?.[1] ?? 0))
  .map((command): HelpRow => ({
    section: command.menu?.[0] ?? 'Canvas',
    label: titleOf(command).replace(/…$/, ''),
    keys: command.keys![0],
  }))
const rows = [...commandRows, ...contributions('help')]

const sections = [...new Set([...MENUS, ...rows.map((row) => row.section)])]
  .map((title) => ({ title, rows: rows.filter((row) => row.section === title) }))
  .filter((section) => section.rows.length > 0)
</script>

<template>
  <AppDialog
    title="Keyboard shortcuts"
    submit-label="Close"
    :cancelable="false"
    :width="940"
    @submit="emit('close')"
    @cancel="emit('close')"
  >
    <div class="sheet" role="region" aria-label="Shortcuts" tabindex="0">
      <section v-for="section in sections" :key="section.title">
        <h3 class="heading">{{ section.title }}</h3>
        <p v-for="row in section.rows" :key="row.label" class="row">
          <span class="spacer">{{ row.label }}</span>
          <kbd>{{ describeKeys(row.keys) }}</kbd>
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.sheet {
  columns: 250px;
  column-gap: 32px;
}
section {
  padding-bottom: 14px;
  break-inside: avoid;
}
p {
  margin-top: 4px;
}
</style>

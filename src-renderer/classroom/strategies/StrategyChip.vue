<script setup lang="ts">
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { useShelf } from './shelf'

defineProps<{ document: LevelDocument }>()
const shelf = useShelf()
</script>

<template>
  <CommandButton v-if="shelf.current" class="small" command="strategies.show" />
</template>

<script setup lang="ts">
import { useCanvas } from '../canvas/canvas-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../documents/level-document'

defineProps<{ document: LevelDocument }>()
const canvas = useCanvas()
</script>

<template>
  <div class="row">
    <span>{{ canvas.tool.hint }}</span>
    <CommandButton command="overlay.stopPicking">Done</CommandButton>
  </div>
</template>

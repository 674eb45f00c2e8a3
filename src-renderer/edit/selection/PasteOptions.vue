<script setup lang="ts">
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import ReorientButtons from './ReorientButtons.vue'

defineProps<{ document: LevelDocument }>()
</script>

<template>
  <ReorientButtons />
  <CommandButton command="edit.pasteAsLevel">As New Level</CommandButton>
  <CommandButton command="edit.cancelPaste">Cancel</CommandButton>
</template>

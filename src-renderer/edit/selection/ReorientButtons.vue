<script setup lang="ts">
import CommandButton from '../../ui/commands/CommandButton.vue'
</script>

<template>
  <span class="buttons">
    <CommandButton command="edit.flipX" />
    <CommandButton command="edit.flipY" />
    <CommandButton command="edit.rotateLeft" />
    <CommandButton command="edit.rotateRight" />
  </span>
</template>

<style scoped>
.buttons {
  display: flex;
}
</style>

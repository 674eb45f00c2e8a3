<script setup lang="ts">
import { computed } from 'vue'
import { canSend } from '#core/level/wired'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { signalsOf } from './draw-wires'
import { sentenceOf } from './joining'
import { heldEnd } from './loose-end'
import SignalBadge from './SignalBadge.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const held = computed(() => heldEnd(document))
const name = computed(() => [...signalsOf(document.selectedThings)].at(0))
</script>

<template>
  <span class="row rest">
    <template v-if="held">
      <span class="truncate" role="status">
        Now click {{ canSend(held) ? 'what it opens, closes or summons' : 'what sets it off' }}.
      </span>
      <CommandButton command="wire.cancel">Cancel</CommandButton>
    </template>
    <template v-else-if="name">
      <CommandButton command="wire.flip">Flip</CommandButton>
      <CommandButton command="wire.remove">Remove</CommandButton>
      <SignalBadge :name />
      <span class="truncate">{{ sentenceOf(document.level, name) }}</span>
    </template>
    <span v-else class="muted truncate">
      Drag from a plate, lever, guard, item or sign to what it opens or summons.
    </span>
  </span>
</template>

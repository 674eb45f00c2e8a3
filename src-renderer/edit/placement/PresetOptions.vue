<script setup lang="ts">
import { WIRED_KINDS } from '#core/edit/circuits'
import { isPuzzleKind } from '#core/level/is-puzzle'
import type { ThingKind } from '#core/level/level'
import { computed } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { typeFigure } from '../kinds/type-figure'
import { firstEnd } from './first-end'
import { describePreset } from './new-thing'
import { usePalette } from '../palette/palette-store'

/** Without a kind, it is the bar of the stairs. */
const { document, kind } = defineProps<{ document: LevelDocument; kind?: ThingKind }>()

const preset = computed(() => kind && usePalette().picked(document.level.types, kind))
</script>

<template>
  <span class="row rest">
    <template v-if="firstEnd">
      <span class="truncate" role="status">
        Now click {{ kind ? 'where it leads' : 'the other end'
        }}{{ document.level.floors.length > 1 ? ', on any floor' : '' }}.
      </span>
      <CommandButton command="edit.endPlacing">Cancel</CommandButton>
    </template>
    <template v-else-if="preset">
      <FigureIcon :figure="typeFigure(preset)" :size="24" />
      <span class="muted truncate">{{ describePreset(preset) }}</span>
      <CommandButton
        v-if="kind && isPuzzleKind(kind) && WIRED_KINDS.includes(kind)"
        command="tool.wire"
        labeled
      />
    </template>
  </span>
</template>

<script setup lang="ts">
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import TargetFields from './TargetFields.vue'
import { targetsOf } from './targets-state'

const { document } = defineProps<{ document: LevelDocument }>()

const targets = targetsOf(document)
</script>

<template>
  <div class="targets">
    <div class="columns titles muted">
      <h2 class="heading">Targets</h2>
      <template v-if="targets.rows.length > 0">
        <span
          v-for="title in ['Noise', 'Measure', 'Wanted', 'Now']"
          :key="title"
          aria-hidden="true"
        >
          {{ title }}
        </span>
      </template>
    </div>
    <TargetFields
      v-for="(row, index) in targets.rows"
      :key="index"
      class="columns"
      :document
      :index
      :row
    />
    <p v-if="targets.rows.length === 0" class="muted">
      A target is what you want of the level, such as that a runner escapes 60% of the time. It is
      saved with the level.
    </p>
    <CommandButton
      class="add"
      command="tune.addTarget"
      labeled
      :primary="targets.rows.length === 0"
    />
  </div>
</template>

<style scoped>
.targets {
  display: grid;
  gap: 5px;
  align-content: start;
  padding: 0 4px 8px 12px;
  overflow-y: auto;
}
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 44px 76px 58px 102px 20px;
  gap: 4px;
  align-items: center;
}
.titles {
  height: 25px;
  padding-top: 5px;
  font-size: 11px;
}
.add {
  justify-self: start;
}
</style>

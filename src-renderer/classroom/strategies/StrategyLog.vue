<script setup lang="ts">
import { formatCount } from '#core/limits'
import { describeFailure } from '#core/strategies/failure'
import { computed } from 'vue'
import { keyHint } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { playbackOf } from '../../play/run/shown-run'
import VirtualList from '../../ui/VirtualList.vue'
import type { StrategyRun } from './strategy-run'

const { document, run } = defineProps<{ document: LevelDocument; run?: StrategyRun }>()

/** Lines are cut into rows, so that a long one can be read in a list of even rows. */
const ROW = /.{1,56}/gsu

const rows = computed(() =>
  (run?.notes ?? []).flatMap(({ turn, log }) =>
    log
      .flatMap((line) => line.match(ROW) ?? '')
      .map((text, place) => ({ turn, text, isFirst: place === 0 })),
  ),
)
const turn = computed(() => playbackOf(document)?.timeline.turn ?? 0)
const current = computed(() => rows.value.findLastIndex((row) => row.turn <= turn.value))

/** The arrow keys go by turns: a row of the turn shown would lead nowhere. */
function pick(index: number, event: Event): void {
  const isBack = event.type === 'keydown' && index < current.value
  const earlier = isBack && rows.value.findLast((row, at) => at <= index && row.turn < turn.value)
  playbackOf(document)!.goTo((earlier || rows.value[index]).turn)
}
</script>

<template>
  <p v-if="run?.failure" class="failure prose" role="alert">{{ describeFailure(run.failure) }}</p>
  <div class="log" :class="{ short: rows.length === 0 }">
    <VirtualList
      v-if="rows.length > 0"
      v-slot="{ index }"
      label="Log of the strategy"
      :count="rows.length"
      :current
      :is-selected="(index) => rows[index].turn === turn"
      :row-height="18"
      @pick="pick"
    >
      <span class="turn muted">
        {{ rows[index].isFirst ? formatCount(rows[index].turn) : '' }}
      </span>
      <span
        class="text truncate"
        :class="{ muted: rows[index].turn > turn }"
        :title="rows[index].text"
      >
        {{ rows[index].text }}
      </span>
    </VirtualList>
    <p v-else-if="document.level.heroes.length === 0" class="muted">
      Place a hero on the level for the strategy to move.
    </p>
    <p v-else-if="run" class="muted">It logged nothing. Try console.log(view.moves).</p>
    <p v-else class="muted">Run Code{{ keyHint('strategies.run') }}, and its log shows here.</p>
  </div>
</template>

<style scoped>
.failure {
  flex: none;
  max-height: 76px;
  padding: 6px 10px;
  overflow-y: auto;
  border-bottom: 1px solid var(--border);
  color: var(--danger);
}
.log {
  display: flex;
  flex: 0 0 24%;
  flex-direction: column;
  min-height: 0;
}
.short {
  flex-basis: auto;
  padding: 7px 10px;
}
.log :deep(.list-row) {
  padding: 0 4px;
  border-radius: 0;
  font: 11.5px/18px var(--monospace);
}
.turn {
  flex: none;
  min-width: 28px;
  text-align: right;
}
.text {
  white-space: pre;
}
</style>

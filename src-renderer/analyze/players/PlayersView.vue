<script setup lang="ts">
import { computed } from 'vue'
import { balanceOf } from '../balance/balance-state'
import type { Odds } from '../balance/odds'
import DeadliestMonsters from '../balance/panel/DeadliestMonsters.vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import VirtualList from '../../ui/VirtualList.vue'
import { columnsFor } from './columns'
import { removePlayer } from '../balance/edit-players'
import PlayerCells from './PlayerCells.vue'
import { playerTableOf } from './table-state'

const { document, odds } = defineProps<{ document: LevelDocument; odds: Odds }>()

const [balance, table] = [balanceOf(document), playerTableOf(document)]
const columns = computed(() => columnsFor(odds.report.headline.measure))
const current = computed(() => table.rows.findIndex(({ name }) => name === balance.playerName))

function pick(index: number, event: Event): void {
  const isUndone = event.type === 'click' && index === current.value
  balance.choosePlayer(isUndone ? null : table.rows[index].name)
}

/** The key is kept from the canvas, where it would delete what is selected. */
function removeCurrent(): void {
  const row = table.rows[current.value]
  if (row?.isOwn) removePlayer(document, row.player)
}
</script>

<template>
  <div class="players figure-table">
    <div class="columns titles muted">
      <span class="row">
        <h2 class="heading">Players</h2>
        <CommandButton class="add" command="players.add">Add</CommandButton>
        <CommandButton class="small" command="playtest.paste" />
      </span>
      <span
        v-for="{ key, label, title, color } in columns"
        :key
        class="row"
        :title
        aria-hidden="true"
      >
        <i v-if="color" :style="{ background: color }" />{{ label }}
      </span>
    </div>
    <VirtualList
      v-slot="{ index }"
      label="Odds of each player"
      :count="table.rows.length"
      :current
      :row-height="24"
      @pick="pick"
      @keydown.delete.prevent.stop="removeCurrent"
    >
      <div class="columns" :class="{ outdated: table.rows[index].isStale }">
        <PlayerCells
          :row="table.rows[index]"
          :columns
          :is-busy="balance.isBusy"
          @remove="removePlayer(document, table.rows[index].player)"
        />
      </div>
    </VirtualList>
  </div>
  <DeadliestMonsters class="fades" :document :report="odds.report" />
</template>

<style scoped>
.players {
  container-type: inline-size;
}
.columns {
  grid-template-columns: minmax(0, 1fr) repeat(5, clamp(80px, 12cqw, 120px));
}
.add {
  --control-height: 20px;
  gap: 2px;
  margin-left: 4px;
  padding: 0 6px 0 3px;
  font-size: 11.5px;
}
.add :deep(.lucide) {
  width: 13px;
  height: 13px;
}
</style>

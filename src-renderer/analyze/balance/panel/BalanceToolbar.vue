<script setup lang="ts">
import { LIMITS } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import OverlayButtons from '../../../workspace/overlays/OverlayButtons.vue'
import NumberField from '../../../ui/NumberField.vue'
import SegmentedControl from '../../../ui/SegmentedControl.vue'
import { balanceOf, useLive } from '../balance-state'
import { baselineOf } from '../baseline/baseline-state'
import { DIFFERENCE } from '../baseline/difference-overlay'
import { ODDS_OVERLAYS } from '../odds-overlays'
import { viewsFor } from '../views'

const { document } = defineProps<{ document: LevelDocument }>()

const [balance, baseline] = [balanceOf(document), baselineOf(document)]
const views = computed(() =>
  viewsFor(document).map(({ id, label, title, badge }) => {
    const more = badge?.(document)
    return { value: id, label: more ? `${label} ${more.text}` : label, title: more?.title ?? title }
  }),
)
const overlays = computed(() => (baseline.pinned ? [...ODDS_OVERLAYS, DIFFERENCE] : ODDS_OVERLAYS))
const live = useLive()
</script>

<template>
  <div class="balance-toolbar row" :class="{ crowded: balance.player, compared: baseline.pinned }">
    <SegmentedControl v-model="balance.view" label="View" :options="views" />
    <CommandButton v-if="balance.player" class="player" command="players.none">
      <span
        class="truncate"
        :title="`Playing as ${balance.playerName}. Click for the level's heroes.`"
        >as {{ balance.playerName }}</span
      >
    </CommandButton>
    <OverlayButtons :kinds="overlays" />
    <span class="spacer" />
    <label class="checkbox" title="Refresh the figures after each edit">
      <input v-model="live" type="checkbox" /> Live
    </label>
    <CommandButton :command="balance.isBusy ? 'balance.stop' : 'balance.run'" />
    <NumberField v-model="balance.settings.runs" label="Runs" :range="LIMITS.runs" inline />
    <NumberField
      v-model="balance.settings.seed"
      class="seed"
      label="Seed"
      :range="LIMITS.seed"
      inline
    />
    <CommandButton command="balance.exportCsv" />
  </div>
</template>

<style scoped>
.balance-toolbar {
  --field-width: clamp(58px, 5.5vw, 94px);
  flex: 1;
  gap: 4px 8px;
  min-width: 0;
}
.balance-toolbar > :not(.spacer, .player) {
  flex: none;
}
.player {
  flex: 0 1 auto;
  flex-direction: row-reverse;
  gap: 3px;
  min-width: 28px;
  max-width: 200px;
  padding: 0 4px 0 8px;
  border-color: transparent;
  background-color: var(--accent-soft);
}
.player :deep(.lucide) {
  flex: none;
  width: 13px;
  height: 13px;
}
/* Only the icons of the overlays have room. Their names stay for screen readers. */
@media (width < 1600px) {
  .crowded :deep(.overlay-buttons .button) {
    gap: 0;
    font-size: 0;
  }
}
@media (width < 1440px) {
  .compared :deep(.overlay-buttons .button) {
    gap: 0;
    font-size: 0;
  }
}
@media (width < 1300px) {
  .balance-toolbar {
    column-gap: 4px;
  }
  .balance-toolbar :deep(.overlay-buttons .button) {
    gap: 0;
    padding: 0 4px;
    font-size: 0;
  }
  .balance-toolbar :deep(.segmented label) {
    padding: 0 5px;
  }
}
@media (width < 1100px) {
  .crowded .seed {
    --field-width: 40px;
  }
}
@media (width < 1000px) {
  .balance-toolbar {
    flex-wrap: wrap;
  }
}
.balance-toolbar :deep(.field.inline .field-error) {
  right: 0;
  left: auto;
}
</style>

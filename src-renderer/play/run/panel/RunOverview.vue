<script setup lang="ts">
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { shownRunOf } from '../shown-run'
import EventLog from './EventLog.vue'
import HeroChart from './HeroChart.vue'
import HeroRoster from './HeroRoster.vue'
import TurnScrubber from './TurnScrubber.vue'

const { document } = defineProps<{ document: LevelDocument }>()
const run = computed(() => shownRunOf(document))
</script>

<template>
  <div v-if="run" class="overview">
    <TurnScrubber class="scrubber" :playback="run.playback" />
    <HeroRoster :document :run />
    <HeroChart class="column curves" :playback="run.playback" />
    <EventLog class="column" :playback="run.playback" />
  </div>
  <div v-else-if="document.level.heroes.length > 0" class="overview at-rest">
    <HeroRoster :document :run="null" />
    <div class="column advice">
      <p><kbd>F5</kbd> runs the level. You can then rewind it, follow a hero and read the log.</p>
      <p><kbd>F7</kbd> lets you play as a hero yourself.</p>
      <p>A run needs no save and never changes the level.</p>
    </div>
  </div>
  <div v-else class="advice">
    <strong>This level has no hero yet</strong>
    <p>Place one to run it, or press <kbd>F7</kbd> to walk it yourself.</p>
    <CommandButton command="tool.hero">Place a Hero</CommandButton>
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / clamp(320px, 25%, 440px) minmax(0, 1fr) clamp(
      420px,
      34%,
      640px
    );
  min-height: 0;
}
.at-rest {
  grid-template-rows: minmax(0, 1fr);
}
.scrubber {
  grid-column: 1 / -1;
}
.column {
  border-left: 1px solid var(--border);
}
.advice {
  grid-column: 2 / -1;
}
.advice p {
  color: var(--text-muted);
}
@container (width < 940px) {
  .overview {
    grid-template-columns: 320px minmax(0, 1fr);
  }
  .overview .curves {
    display: none;
  }
}
</style>

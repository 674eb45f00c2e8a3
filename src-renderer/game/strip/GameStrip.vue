<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { ContextMenuContent, ContextMenuPortal, ContextMenuRoot, ContextMenuTrigger } from 'reka-ui'
import { computed } from 'vue'
import { capitalize } from '#core/wording'
import { useLayout } from '../../shell/layout-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { menuEntries } from '../../ui/commands/menu-model'
import MenuEntries from '../../ui/commands/MenuEntries.vue'
import { runCommand } from '../../ui/commands/registry'
import type { GameDocument } from '../../workspace/documents/game-document'
import { levelCommands } from '../commands'
import StandingMark from '../review/StandingMark.vue'
import { verdictsOf } from '../review/verdicts'
import LevelList from './LevelList.vue'

const { game } = defineProps<{ game: GameDocument }>()

/** In their groups, but in no submenu. */
const entries = computed(() =>
  menuEntries(levelCommands(game).map((it) => ({ ...it, menu: ['Game', it.menu![1]] }))),
)
const layout = useLayout()
const whole = computed(() => verdictsOf(game).whole)
</script>

<template>
  <section
    class="game-strip tab-bar row"
    :class="layout.hasTallStrip ? 'tall' : 'low'"
    aria-label="Game"
  >
    <button
      type="button"
      class="end"
      title="The title, the texts, and what the hero carries"
      :aria-pressed="game.state.page !== null"
      @click="runCommand('game.story')"
    >
      <BookOpen />Story
    </button>
    <ContextMenuRoot :modal="false">
      <ContextMenuTrigger as="div" :style="{ display: 'contents' }">
        <LevelList :game />
      </ContextMenuTrigger>
      <ContextMenuPortal>
        <ContextMenuContent class="menu"><MenuEntries :entries /></ContextMenuContent>
      </ContextMenuPortal>
    </ContextMenuRoot>
    <div class="adding">
      <CommandButton command="game.addLevel" />
      <CommandButton command="game.bringIn" />
    </div>
    <span class="spacer" />
    <button
      type="button"
      class="end verdict"
      data-testid="game-verdict"
      :title="`${capitalize(whole.text)}\nShow the verdict and the difficulty curve`"
      @click="runCommand('game.panel')"
    >
      <StandingMark :standing="whole.standing" label="Verdict" />{{ whole.headline }}
    </button>
  </section>
</template>

<style scoped>
.game-strip {
  flex: 3 1 480px;
  gap: 4px;
}
.tall {
  --control-height: 26px;
  order: 1;
  flex-basis: calc(100% + var(--corner-width));
  height: 78px;
  margin: 0 calc(-1 * var(--corner-width)) -1px 0;
  border: solid var(--border);
  border-width: 1px 0;
  background: var(--surface);
}
.end {
  display: grid;
  flex: none;
  gap: 4px;
  place-content: center;
  justify-items: center;
  align-self: start;
  width: 64px;
  height: 64px;
  margin-top: 4px;
  border-radius: var(--radius);
  font-size: 11.5px;
  line-height: 1.2;
}
.verdict {
  width: 92px;
}
.end:hover {
  background: var(--hover);
}
.end[aria-pressed='true'] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1.5px var(--accent);
}
.adding {
  display: grid;
  margin-bottom: 4px;
}
/* Without its pictures, it fits beside the tabs. */
.low .end {
  display: flex;
  align-items: center;
  width: auto;
  height: 24px;
  padding: 0 8px;
}
.low .adding {
  display: flex;
  margin-bottom: 0;
}
.low :deep(:is(.card, .gap)) {
  height: 24px;
}
.low :deep(.level-list)::-webkit-scrollbar {
  height: 3px;
}
.low :deep(.card) {
  display: flex;
  align-items: center;
  padding: 0 22px 0 3px;
}
.low :deep(.picture) {
  display: none;
}
.low :deep(.card .standing) {
  top: 4px;
}
</style>

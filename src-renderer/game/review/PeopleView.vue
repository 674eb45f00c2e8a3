<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Stops } from '#core/game/stops'
import { packLevel } from '#core/level/level-data'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { pauseBeforeLongWork } from '../../analyze/answers/live-answer'
import CommandButton from '../../ui/commands/CommandButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { watchWork } from '../../workspace/background/watch-work'
import WorkFailure from '../../workspace/background/WorkFailure.vue'
import type { GameDocument } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { replayLegs } from '../play/replay'
import { stateToWorkOn, useGameWorker } from './game-work'

/** Where people stop, by the game's play codes. */
const { game } = defineProps<{ game: GameDocument }>()

const codes = computed(() => game.outline.playCodes ?? [])
const found = shallowRef<{ stops: Stops; documents: readonly LevelDocument[] } | null>(null)
const attempts = shallowRef(0)
const inWorker = useGameWorker()

const status = watchWork(
  () =>
    codes.value.length > 0 && stateToWorkOn(game) !== null
      ? `${game.history.state} ${attempts.value}`
      : null,
  async (_, signal) => {
    await pauseBeforeLongWork(signal)
    const { documents, outline } = game
    const packs = documents.map(({ level }) => packLevel(level))
    const stops = await inWorker(signal, (jobs) =>
      jobs.findStops(packs, outline.carry, codes.value),
    )
    found.value = { stops, documents }
  },
)

const summary = computed(() => {
  const { people, finished, outdated, ofOtherLevels } = found.value!.stops
  return [
    `${formatCount(finished)} of ${counted(people, 'person', 'people')} finished the game.`,
    outdated > 0 && `${counted(outdated, 'play')} of changed levels can show no win.`,
    ofOtherLevels > 0 && `Left out: ${counted(ofOtherLevels, 'play')} of other levels.`,
  ]
    .filter(Boolean)
    .join(' ')
})
const current = computed(() => found.value?.documents.indexOf(game.shown) ?? -1)
const lastTries = computed(() => found.value?.stops.levels[current.value]?.lastTries ?? [])
const share = (people: number) => `${(100 * people) / (found.value!.stops.people || 1)}%`

let watched = 0
function watchNext() {
  const { person, moves: script, ...rest } = lastTries.value[watched++ % lastTries.value.length]
  void replayLegs(game, [{ document: game.shown, script, ...rest }], { title: `Person ${person}` })
}
</script>

<template>
  <div class="people">
    <div v-if="codes.length === 0" class="empty stack">
      <p>Publish the game as a playtest, and paste the players' codes to see where they stop.</p>
      <CommandButton command="playtest.paste" labeled />
    </div>
    <WorkFailure
      v-else-if="status.failure"
      what="Reading the play codes"
      :reason="status.failure"
      @retry="attempts++"
    />
    <template v-else-if="found">
      <div class="row top">
        <p class="spacer truncate" :title="summary" data-testid="people-summary">{{ summary }}</p>
        <button
          type="button"
          class="button"
          title="Watch the last try of someone who stopped in this level. Press again for the next."
          :disabled="lastTries.length === 0 || status.isBusy"
          @click="watchNext"
        >
          <Play />Last Try
        </button>
        <CommandButton command="playtest.paste" labeled />
      </div>
      <VirtualList
        v-slot="{ index }"
        label="Where people stop"
        :count="found.documents.length"
        :current
        @pick="(index) => game.show(found!.documents[index])"
      >
        <span class="name truncate">{{ found.documents[index].level.name }}</span>
        <template v-for="stop in [found.stops.levels[index]]" :key="stop.reached">
          <span class="bar" aria-hidden="true">
            <i class="went" :style="{ width: share(stop.reached - stop.stopped) }" />
            <i class="stopped" :style="{ width: share(stop.stopped) }" />
          </span>
          <span class="counts figures truncate">
            {{ stop.stopped }} of {{ stop.reached }} stopped
            <span class="muted">
              · {{ counted(stop.tries, 'try', 'tries') }}, {{ counted(stop.deaths, 'death') }}
            </span>
          </span>
        </template>
      </VirtualList>
    </template>
  </div>
</template>

<style scoped>
.people {
  display: flex;
  flex-direction: column;
  grid-column: span 2;
  min-height: 0;
}
.empty {
  justify-items: center;
  margin: auto;
}
.top {
  padding: 6px 12px;
}
.name {
  width: 25%;
}
.bar {
  display: flex;
  flex: 1;
  height: 10px;
}
.went {
  background: var(--accent);
}
.stopped {
  background: var(--danger);
}
.counts {
  width: 230px;
}
</style>

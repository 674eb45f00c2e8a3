<script setup lang="ts">
import type { Level } from '#core/level/level'
import type { TuneResult } from '#core/tune/tune'
import { describeTweak, type Tweak } from '#core/tune/tweak'
import { capitalize, counted } from '#core/wording'
import { showPlace } from '../answers/show-place'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { marksOf } from './marks'
import StandingMark from './StandingMark.vue'
import { tunerOf } from './tune-state'

const { document, level, index } = defineProps<{
  document: LevelDocument
  /** As it was tuned. */
  level: Level
  index: number
  result: TuneResult
}>()

const tuner = tunerOf(document)

function show(tweak: Tweak): void {
  if (!tuner.isStale) showPlace(document, marksOf(level, tweak)[0].at)
}
</script>

<template>
  <section
    class="result"
    :class="{ chosen: tuner.chosen === index && !tuner.isStale }"
    :aria-label="`Result ${index + 1}`"
    @click="tuner.chosen = index"
  >
    <div class="row top">
      <label class="radio-face spacer truncate" title="Show its changes on the level">
        <input v-model="tuner.chosen" type="radio" name="tune-result" :value="index" />
        {{ counted(result.changes.length, 'change') }}
      </label>
      <button
        type="button"
        class="button"
        :class="{ primary: tuner.chosen === index && tuner.applied === null }"
        :disabled="tuner.isStale || tuner.applied === index"
        title="Make these changes, as one step of undo"
        @click="tuner.apply(index)"
      >
        {{ tuner.applied === index ? 'Applied' : 'Apply' }}
      </button>
    </div>
    <div class="details">
      <p v-for="(standing, at) in result.standings" :key="at" class="row odds">
        <span class="spacer truncate muted" :title="`${standing.player}: ${standing.measure}`">
          {{
            standing.measure === 'par' ? 'proven par' : `${standing.measure} of ${standing.player}`
          }}
        </span>
        <StandingMark :standing />
      </p>
      <p v-if="result.needsLuck" class="muted" title="At the worst rolls it cannot be won">
        A win needs luck
      </p>
      <ul>
        <li v-for="(tweak, at) in result.changes" :key="at">
          <button type="button" title="Go to it" @click="show(tweak)">
            {{ capitalize(describeTweak(level, tweak)) }}
          </button>
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.result {
  --control-height: 22px;
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-width: 0;
  max-width: 340px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.chosen {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.top {
  gap: 2px;
  padding: 4px 4px 2px 6px;
  font-size: 11.5px;
  font-weight: 500;
}
.top .button {
  padding: 0 4px;
}
.details {
  padding: 0 6px 4px;
  overflow-y: auto;
  scrollbar-width: thin;
  font-size: 11.5px;
}
.odds {
  gap: 4px;
}
ul {
  margin: 3px 0 0;
  padding: 3px 0 0;
  border-top: 1px solid var(--border);
  list-style: none;
}
li button {
  padding: 1px 0;
  text-align: left;
  overflow-wrap: anywhere;
}
li button:hover {
  color: var(--accent-text);
}
</style>

<script setup lang="ts">
import { nameOfEntry } from '#core/game/game'
import { gameLevelOf, storyOf } from '#core/publish/game-data'
import { counted } from '#core/wording'
import { computed, ref } from 'vue'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import type { GameDocument } from '../../workspace/documents/game-document'
import PreviewLayout from '../../files/preview/PreviewLayout.vue'
import LevelFindings from './LevelFindings.vue'
import PublishFrame from './PublishFrame.vue'
import { isPrepared, usePreparedGame, type Publishing, type PublishChoices } from './use-prepared'

const { game, last } = defineProps<{ game: GameDocument; last?: PublishChoices }>()
const emit = defineEmits<{ close: [chosen?: Publishing] }>()

const fog = ref(last?.fog ?? false)
const playtest = ref(last?.playtest ?? false)

const { content } = game
const outcomes = usePreparedGame(content)
const prepared = computed(() => outcomes.filter(isPrepared))
const summary = computed(() =>
  outcomes.length < content.levels.length
    ? `Finding par in level ${outcomes.length + 1} of ${content.levels.length}…`
    : `${counted(outcomes.length, 'level')} in one web page that plays offline.`,
)

function submit(isZip: boolean): void {
  const options = { title: content.title, fog: fog.value, playtest: playtest.value }
  const data = { ...options, story: storyOf(content), levels: prepared.value.map(gameLevelOf) }
  emit('close', { choices: { ...options, ids: [] }, data, isZip })
}
</script>

<template>
  <PublishFrame :prepared :count="content.levels.length" @submit="submit" @cancel="emit('close')">
    <PreviewLayout :summary :is-busy="false">
      <template #preview>
        <LevelPreview :level="game.documents[0].level" label="The first level" />
      </template>
      <label class="checkbox" title="Otherwise the player may turn it on">
        <input v-model="fog" type="checkbox" />
        Fog: show only what was seen
      </label>
      <label class="checkbox" title="Paste them here to see where people stop">
        <input v-model="playtest" type="checkbox" />
        Playtest: offer play codes
      </label>
      <ol aria-label="Levels">
        <li v-for="(entry, index) in content.levels" :key="index">
          <p class="truncate name">
            <span class="muted figures">{{ index + 1 }}</span>{{ nameOfEntry(entry) }}
          </p>
          <LevelFindings v-if="index <= outcomes.length" :outcome="outcomes[index]" />
        </li>
      </ol>
    </PreviewLayout>
  </PublishFrame>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
.name {
  margin: 6px 0 2px;
}
.name span {
  display: inline-block;
  min-width: 22px;
  padding-right: 4px;
}
</style>

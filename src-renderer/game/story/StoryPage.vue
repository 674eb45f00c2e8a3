<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { storyProblem } from '#core/game/game'
import { nameProblem } from '#core/limits'
import { runCommand } from '../../ui/commands/registry'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { finishTyping } from '../../ui/typing'
import { isOpen, type GameDocument, type StoryPage } from '../../workspace/documents/game-document'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { entryOf } from '../levels/edit-levels'
import LevelPicture from './LevelPicture.vue'
import CarryChoice from './CarryChoice.vue'
import StoryText from './StoryText.vue'
import WordsTable from './WordsTable.vue'

/** The game's screens of text, written as they will be read. */
const { game } = defineProps<{ game: GameDocument }>()
const { state } = game

const number = computed(() => game.indexOf(game.shown) + 1)
const pages = computed((): { value: StoryPage; label: string }[] => [
  { value: 'title', label: 'Title' },
  { value: 'intro', label: 'Intro' },
  { value: 'level', label: `Before Level ${number.value}` },
  { value: 'ending', label: 'Ending' },
  { value: 'words', label: 'Words' },
])
const behind = computed(() =>
  state.page === 'level' ? game.shown : game.documents.at(state.page === 'ending' ? -1 : 0)!,
)

function turnTo(page: StoryPage) {
  finishTyping()
  state.page = page
}

const set = (key: 'title' | 'author' | 'intro' | 'ending', text: string) =>
  game.edit(`Set the ${key}`, { [key]: text })

function setIntro(document: LevelDocument, intro: string) {
  const levels = game.outline.levels.map((entry) =>
    isOpen(entry) && entry.document === document ? { document, intro } : entry,
  )
  game.edit("Set the level's intro", { levels })
}

const shortProblem = (text: string) => nameProblem('the text', text)
const longProblem = (text: string) => storyProblem('the text', text)
</script>

<template>
  <section
    class="story"
    aria-label="Story"
    @keydown.esc="$event.defaultPrevented || ($event.preventDefault(), runCommand('game.story'))"
  >
    <div class="bar row">
      <SegmentedControl
        label="Screen"
        :options="pages"
        :model-value="state.page!"
        @update:model-value="turnTo"
      />
      <span class="spacer" />
      <CarryChoice :game />
      <button
        type="button"
        class="icon-button"
        aria-label="Back to the level"
        title="Back to the level (Esc)"
        @click="runCommand('game.story')"
      >
        <X />
      </button>
    </div>
    <WordsTable v-if="state.page === 'words'" :game />
    <div v-else class="stage">
      <LevelPicture :key="behind.id" class="behind" :document="behind" />
      <div class="scroller">
        <div :key="state.page!" class="screen">
          <template v-if="state.page === 'title'">
            <StoryText
              class="title"
              label="Title"
              placeholder="The title"
              :model-value="game.outline.title"
              :validate="shortProblem"
              @update:model-value="set('title', $event)"
            />
            <StoryText
              label="Author"
              placeholder="Your name"
              :model-value="game.outline.author"
              :validate="shortProblem"
              @update:model-value="set('author', $event)"
            />
          </template>
          <template v-else-if="state.page === 'level'">
            <template v-for="{ document, intro } in [entryOf(game)]" :key="document.id">
              <h2>{{ document.level.name }}</h2>
              <StoryText
                label="Intro of the level"
                placeholder="What is said before this level. An empty text is skipped."
                multiline
                :model-value="intro"
                :validate="longProblem"
                @update:model-value="setIntro(document, $event)"
              />
            </template>
          </template>
          <template v-for="key in ['intro', 'ending'] as const" v-else :key>
            <StoryText
              v-if="state.page === key"
              :label="key === 'intro' ? 'Intro of the game' : 'Ending of the game'"
              :placeholder="`What is said ${key === 'intro' ? 'when the game begins' : 'after the last level'}. An empty text is skipped.`"
              multiline
              :model-value="game.outline[key]"
              :validate="longProblem"
              @update:model-value="set(key, $event)"
            />
          </template>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.story {
  z-index: 5;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--surface);
}
.bar {
  flex-wrap: wrap;
  gap: 4px 12px;
  min-height: 37px;
  padding: 4px 6px 4px 10px;
  border-bottom: 1px solid var(--border);
}
.stage {
  position: relative;
  overflow: hidden;
  background: #14161f;
  color: #eef0f6;
  color-scheme: dark;
  font:
    17px/1.5 system-ui,
    sans-serif;
}
.behind,
.scroller {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.behind {
  filter: blur(3px);
  opacity: 0.16;
}
.scroller {
  display: flex;
  padding: 16px;
  overflow: auto;
}
.screen {
  display: grid;
  gap: 10px;
  width: min(100%, 34em);
  margin: auto;
  text-align: center;
}
.title {
  font-size: 40px;
  font-weight: 800;
  line-height: 1.15;
}
h2 {
  font-size: 24px;
  overflow-wrap: anywhere;
}
</style>

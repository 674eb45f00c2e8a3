<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import CanvasMenu from './workspace/canvas/CanvasMenu.vue'
import LevelCanvas from './workspace/canvas/LevelCanvas.vue'
import CommandButton from './ui/commands/CommandButton.vue'
import { host } from './workspace/host'
import MenuBar from './ui/commands/MenuBar.vue'
import { handleShortcut } from './ui/commands/shortcuts'
import { useDocuments } from './workspace/documents/documents-store'
import TabStrip from './shell/document-tabs/TabStrip.vue'
import { contributions } from './features'
import SelectedNumbers from './edit/inspector/SelectedNumbers.vue'
import { usePalette } from './edit/palette/palette-store'
import PalettePanel from './edit/placement/PalettePanel.vue'
import TaskList from './files/work/TaskList.vue'
import StoryPage from './game/story/StoryPage.vue'
import GameStrip from './game/strip/GameStrip.vue'
import { openDialogs } from './ui/dialogs'
import NoticeStack from './ui/NoticeStack.vue'
import { useLayout } from './shell/layout-store'
import OptionsBar from './shell/OptionsBar.vue'
import PanelArea from './shell/PanelArea.vue'
import StatusBar from './shell/StatusBar.vue'
import ToolRail from './shell/ToolRail.vue'
import WelcomePage from './shell/WelcomePage.vue'

const documents = useDocuments()
const palette = usePalette()
const layout = useLayout()
const topBar = useTemplateRef('top')
onMounted(() => (layout.topBar = topBar.value))
const tabBars = contributions('tabBars')
const banners = contributions('banners')
const game = computed(() => documents.active?.game)
/** While the story lies over the level, what is beneath takes no keys. */
const covered = computed(() => (game.value?.state.page ? 'covered' : ''))
useEventListener('keydown', handleShortcut)
</script>

<template>
  <div class="shell" :class="covered">
    <header ref="top" class="top-bar">
      <h1 class="visually-hidden">Mazewright</h1>
      <MenuBar v-if="!host.desktop" />
      <TabStrip />
      <GameStrip v-if="game" :key="game.id" :game />
      <template v-if="documents.active && !covered">
        <component
          :is="bar"
          v-for="(bar, index) in tabBars"
          :key="`${documents.active.id} ${index}`"
          :document="documents.active"
        />
      </template>
      <div class="corner row">
        <CommandButton command="help.palette" />
        <CommandButton command="view.dock" />
        <CommandButton command="view.side" />
      </div>
    </header>
    <StoryPage v-if="game && covered" :key="`story ${game.id}`" class="cover" :game />
    <ToolRail v-if="documents.active" class="rail" />
    <PalettePanel
      v-if="documents.active && palette.visible"
      class="things"
      :document="documents.active"
    />
    <main class="editor">
      <template v-if="documents.active">
        <OptionsBar :document="documents.active">
          <SelectedNumbers
            v-if="!layout.side.visible && !documents.active.state.scene"
            :document="documents.active"
          />
        </OptionsBar>
        <component
          :is="banner"
          v-for="(banner, index) in banners"
          :key="`${documents.active.id} ${index}`"
          :document="documents.active"
        />
      </template>
      <WelcomePage v-else />
      <CanvasMenu>
        <LevelCanvas v-if="documents.active" :document="documents.active" />
      </CanvasMenu>
    </main>
    <template v-if="documents.active">
      <PanelArea area="side" label="Level contents" :document="documents.active" />
      <PanelArea area="dock" label="Sandbox" :document="documents.active" />
      <StatusBar class="status" :document="documents.active" />
    </template>
  </div>
  <NoticeStack />
  <TaskList />
  <component
    :is="dialog.component"
    v-for="dialog in openDialogs"
    :key="dialog.id"
    v-bind="dialog.props"
    @close="dialog.close"
  />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template:
    'top top top top' auto
    'rail things editor side' minmax(0, 1fr)
    'dock dock dock dock' auto
    'status status status status' auto / auto auto minmax(0, 1fr) auto;
  height: 100%;
}
/* The tabs, levels and floors share one row, and take a second only where they must. */
.top-bar {
  --row-height: 33px;
  --corner-width: 96px;
  position: relative;
  display: flex;
  flex-wrap: wrap;
  grid-area: top;
  min-width: 0;
  padding-right: var(--corner-width);
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}
.corner {
  position: absolute;
  top: 0;
  right: 6px;
  gap: 2px;
  height: var(--row-height);
}
.cover {
  grid-area: rail / rail / side / side;
}
.covered > :is(.rail, .things, .editor, .side) {
  visibility: hidden;
}
.rail {
  grid-area: rail;
}
.things {
  grid-area: things;
}
.editor {
  display: flex;
  flex-direction: column;
  grid-area: editor;
}
.status {
  grid-area: status;
}
</style>

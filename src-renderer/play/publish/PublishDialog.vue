<script setup lang="ts">
import { nameProblem } from '#core/limits'
import { gameLevelOf } from '#core/publish/game-data'
import { computed, ref, shallowRef } from 'vue'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import PreviewLayout from '../../files/preview/PreviewLayout.vue'
import TextField from '../../ui/TextField.vue'
import PublishedLevel from './PublishedLevel.vue'
import PublishFrame from './PublishFrame.vue'
import { isPrepared, usePrepared, type Publishing, type PublishChoices } from './use-prepared'

const { document, last } = defineProps<{ document: LevelDocument; last?: PublishChoices }>()
const emit = defineEmits<{ close: [chosen?: Publishing] }>()

const title = ref(last?.title ?? document.level.name)
const fog = ref(last?.fog ?? false)
const ids = ref(last?.ids ?? [document.id])
const tabs = useDocuments().all

const chosen = computed(() => ids.value.flatMap((id) => tabs.filter((tab) => tab.id === id)))
const listed = shallowRef([...new Set([...chosen.value, ...tabs])])
const outcomes = usePrepared(chosen)

const prepared = computed(() => chosen.value.map((tab) => outcomes.get(tab)).filter(isPrepared))

function choose(isChosen: (tab: LevelDocument) => boolean): void {
  ids.value = listed.value.filter(isChosen).map(({ id }) => id)
}

function moveUp(place: number): void {
  const { value } = listed
  listed.value = value.with(place - 1, value[place]).with(place, value[place - 1])
  choose(({ id }) => ids.value.includes(id))
}

function submit(isZip: boolean): void {
  const options = { title: title.value, fog: fog.value }
  const data = { ...options, levels: prepared.value.map(gameLevelOf) }
  emit('close', { choices: { ...options, ids: [...ids.value] }, data, isZip })
}
</script>

<template>
  <PublishFrame :prepared :count="chosen.length" @submit="submit" @cancel="emit('close')">
    <PreviewLayout
      summary="One web page that plays offline, on a computer or a phone."
      :is-busy="false"
    >
      <template #preview>
        <LevelPreview :level="(chosen[0] ?? document).level" label="The first level" />
      </template>
      <TextField
        v-model="title"
        label="Title"
        :validate="(text: string) => nameProblem('the title', text)"
      />
      <label class="checkbox" title="Otherwise the player may turn it on">
        <input v-model="fog" type="checkbox" />
        Fog: show only what was seen
      </label>
      <ul aria-label="Levels">
        <PublishedLevel
          v-for="(tab, place) in listed"
          :key="tab.id"
          :name="tab.level.name || 'Untitled'"
          :model-value="chosen.includes(tab)"
          :outcome="outcomes.get(tab)"
          :can-move-up="place > 0 && chosen.length > 1 && chosen.includes(tab)"
          @update:model-value="
            (on) => choose((each) => (each === tab ? on : chosen.includes(each)))
          "
          @move-up="moveUp(place)"
        />
      </ul>
      <p v-if="tabs.length === 1" class="muted">To add levels, open them in other tabs.</p>
    </PreviewLayout>
  </PublishFrame>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>

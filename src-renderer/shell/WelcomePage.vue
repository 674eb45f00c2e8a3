<script setup lang="ts">
import { computed } from 'vue'
import iconUrl from '../../resources/icon.svg?no-inline'
import CommandButton from '../ui/commands/CommandButton.vue'
import { commands } from '../ui/commands/registry'
import SampleCards from '../files/SampleCards.vue'
import { featured } from '../files/samples'

const MOST_LISTED = 8

const hasCard = (command: string) => featured.some(({ id }) => command === `file.sample.${id}`)

const lists = computed(() =>
  Object.entries({ 'More samples': 'Open Sample', Recent: 'Open Recent' })
    .map(([title, submenu]) => ({
      title,
      members: commands.value
        .filter(
          ({ id, menu }) => menu?.[2] === submenu && !hasCard(id) && id !== 'file.clearRecent',
        )
        .slice(0, MOST_LISTED),
    }))
    .filter(({ members }) => members.length > 0),
)
</script>

<template>
  <div class="welcome">
    <img :src="iconUrl" alt="" width="56" height="56" />
    <h2>Paint a dungeon, then run it</h2>
    <p class="muted">Start a level, open one, or drop a maze file on this window.</p>
    <div class="row">
      <CommandButton command="file.new" labeled primary />
      <CommandButton command="file.open" labeled />
    </div>
    <SampleCards />
    <div class="lists">
      <section v-for="{ title, members } in lists" :key="title" class="stack">
        <h3 class="heading">{{ title }}</h3>
        <CommandButton v-for="{ id } in members" :key="id" :command="id" labeled class="entry" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-direction: column;
  gap: 12px;
  align-items: center;
  padding: 4vh 24px 24px;
  overflow-y: auto;
}
h2 {
  font-size: 20px;
  font-weight: 600;
}
.lists {
  display: flex;
  gap: 40px;
  margin-top: 8px;
}
.lists section {
  gap: 2px;
  width: 230px;
}
.heading {
  padding-bottom: 4px;
  text-align: center;
}
.entry {
  overflow: hidden;
  border: 0;
  background-color: transparent;
  color: var(--accent-text);
}
</style>

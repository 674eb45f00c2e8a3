<script lang="ts">
import { shallowRef } from 'vue'
import { GROUPS, PAGES } from './manual'

/** Kept while the manual is closed, so that a reader can try a step and come back to the next. */
const trail = shallowRef([{ page: PAGES[0], scrolled: 0 }])
</script>

<script setup lang="ts">
import { ArrowLeft, X } from '@lucide/vue'
import { computed, nextTick, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { findInManual, wordsOf } from './find'
import ManualPage from './ManualPage.vue'
import type { Place } from './pages'
import { marked } from './render'

const emit = defineEmits<{ close: [] }>()

const reader = useTemplateRef('reader')
const query = ref('')
const words = computed(() => wordsOf(query.value))
const found = computed(() => (words.value.length > 0 ? findInManual(PAGES, words.value) : null))
const here = computed(() => trail.value.at(-1)!)
const chosen = shallowRef<Place | null>(null)

const Marked = (props: { text: string }) => marked(props.text, words.value)

const keepScroll = () => (here.value.scrolled = reader.value!.scrollTop)

/** Pictures take their room only once they are loaded. */
async function laidOut(): Promise<void> {
  await nextTick()
  const pictures = reader.value?.querySelectorAll('img') ?? []
  await Promise.allSettled([...pictures].map((picture) => picture.decode()))
}

async function restoreScroll(): Promise<void> {
  await laidOut()
  reader.value?.scrollTo(0, here.value.scrolled)
}

async function open(place: Place): Promise<void> {
  keepScroll()
  chosen.value = place
  trail.value = [...trail.value, { page: place.page, scrolled: 0 }]
  await laidOut()
  const section = reader.value?.querySelector(`[data-anchor="${place.section.anchor}"]`)
  section?.scrollIntoView()
  section?.querySelector('mark')?.scrollIntoView({ block: 'nearest' })
}

function follow(place: Place): void {
  reader.value!.focus()
  void open(place)
}

function goBack(): void {
  if (trail.value.length > 1) trail.value = trail.value.slice(0, -1)
  reader.value!.focus()
  void restoreScroll()
}

function openNextFound(): void {
  const places = found.value ?? []
  const next = places.findIndex(({ section }) => section === chosen.value?.section) + 1
  if (places.length > 0) void open(places[next % places.length])
}

onMounted(restoreScroll)
onBeforeUnmount(keepScroll)
</script>

<template>
  <AppDialog
    class="manual"
    title="Manual"
    bare
    :width="1080"
    @submit="openNextFound"
    @cancel="emit('close')"
    @keydown.alt.left.prevent="goBack"
  >
    <div class="bar row">
      <input
        v-model="query"
        class="input"
        type="search"
        aria-label="Find in the manual"
        placeholder="Find in the manual"
        @input="chosen = null"
      />
      <button
        type="button"
        class="button"
        title="Back (Alt+←)"
        :disabled="trail.length < 2"
        @click="goBack"
      >
        <ArrowLeft /> Back
      </button>
      <span class="muted spacer" role="status">
        <template v-if="found?.length"
          >Sections found: {{ found.length }}. Enter goes to the next.</template
        >
      </span>
      <button type="button" class="button" title="Close (Esc)" @click="emit('close')">
        <X /> Close
      </button>
    </div>
    <nav v-if="found" aria-label="Found">
      <button
        v-for="place in found"
        :key="place.page.name + place.section.anchor"
        type="button"
        :aria-current="place.section === chosen?.section"
        @click="open(place)"
      >
        <strong>
          <template v-if="place.section !== place.page.sections[0]"
            >{{ place.page.title }} ›
          </template>
          <Marked :text="place.section.heading" />
        </strong>
        <span class="muted"><Marked :text="place.excerpt" /></span>
      </button>
      <p v-if="found.length === 0" class="empty">No page has that. Try fewer or other words.</p>
    </nav>
    <nav v-else aria-label="Pages">
      <div v-for="group in GROUPS" :key="group.title" role="group" :aria-label="group.title">
        <p class="group heading" aria-hidden="true">{{ group.title }}</p>
        <template v-for="page in group.pages" :key="page.name">
          <button
            type="button"
            :aria-current="page === here.page"
            @click="open({ page, section: page.sections[0] })"
          >
            {{ page.title }}
          </button>
          <button
            v-for="section in page === here.page ? page.sections.slice(1) : []"
            :key="section.anchor"
            type="button"
            class="section muted"
            @click="open({ page, section })"
          >
            {{ section.heading }}
          </button>
        </template>
      </div>
    </nav>
    <div ref="reader" class="reader" role="region" :aria-label="here.page.title" tabindex="0">
      <ManualPage :page="here.page" :words @open="follow" />
    </div>
  </AppDialog>
</template>

<style scoped>
.manual :deep(.dialog-body) {
  grid-template: auto minmax(0, 1fr) / 260px minmax(0, 1fr);
  height: 86vh;
}
.manual :deep(mark) {
  border-radius: 2px;
  background: #ffd75e;
  color: #1d2330;
}
.bar {
  grid-column: 1 / -1;
  gap: 12px;
  padding: 8px;
  border-bottom: 1px solid var(--border);
}
.bar input {
  width: 244px;
}
nav {
  padding: 6px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}
nav button {
  display: grid;
  width: 100%;
  padding: 4px 8px;
  border-radius: 4px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
  text-align: left;
}
nav button:hover {
  background: var(--hover);
}
nav button[aria-current='true'] {
  background: var(--accent-soft);
}
nav .group {
  padding: 10px 8px 2px;
}
nav .section {
  padding: 2px 8px 2px 22px;
}
.reader {
  overflow: auto;
  outline-offset: -2px;
}
</style>

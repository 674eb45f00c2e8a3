<script setup lang="ts">
import type { Figure } from '#core/sprites/figure'
import { figureOf } from '#core/art/figure-of'
import { KINDS } from '#core/mechanics/kinds'
import type { ThingKind } from '#core/level/level'
import type { ThingType } from '#core/level/thing-type'
import { isGround } from '#core/edit/ground'
import { capitalize } from '#core/wording'
import { Cable } from '@lucide/vue'
import { RovingFocusGroup, RovingFocusItem } from 'reka-ui'
import { computed } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { keyHint, runCommand } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_ORDER, KIND_VIEWS } from '../kinds/kinds'
import { PUZZLES } from '../kinds/puzzles'
import { isPaintingWith } from '../painting/paint-tools'
import { describePreset, presetFigure } from './new-thing'
import { choicesOf, isBasic, usePalette } from '../palette/palette-store'
import { commandToPlace } from '../palette/puzzle-tools'

interface Entry {
  label: string
  title: string
  /** The wire has none. */
  figure?: Figure
  tool: string
  kind?: ThingKind
  preset?: string
}

const { document } = defineProps<{ document: LevelDocument }>()
const [canvas, palette] = [useCanvas(), usePalette()]

const toolEntry = (tool: string, label: string, figure?: Figure): Entry => ({
  tool,
  label,
  figure,
  title: label + keyHint(`tool.${tool}`),
})

const EXTRAS: Partial<Record<ThingKind, Entry[]>> = {
  portals: [toolEntry('stairs', 'Stairs', figureOf('stairs-up'))],
}

function entryOf(kind: ThingKind, preset?: ThingType): Entry {
  const { one } = KINDS[kind]
  const entry = toolEntry(one, preset?.name ?? `Plain ${one}`, presetFigure(kind, preset))
  return { ...entry, kind, ...(preset && { preset: preset.name, title: describePreset(preset) }) }
}

// Painting leaves the types as they are, and so the entries.
const types = computed(() => document.level.types)
const groups = computed(() => {
  const byHeading = new Map<string, Entry[]>()
  for (const kind of KIND_ORDER) {
    const heading = KIND_VIEWS[kind].group ?? capitalize(KINDS[kind].many)
    byHeading.set(heading, [
      ...(byHeading.get(heading) ?? (heading === PUZZLES ? [toolEntry('wire', 'Wire')] : [])),
      ...(isBasic(kind) ? [entryOf(kind)] : []),
      ...choicesOf(types.value, kind).map((preset) => entryOf(kind, preset)),
      ...(EXTRAS[kind] ?? []),
    ])
  }
  return byHeading
})

const isPicked = ({ tool, kind, preset }: Entry) =>
  (kind && isGround(kind) ? isPaintingWith(kind) : canvas.tool.id === tool) &&
  (!kind || palette.picked(types.value, kind)?.name === preset)

function pick({ tool, kind, preset }: Entry) {
  if (kind) palette.names[kind] = preset
  runCommand(kind ? commandToPlace(kind) : `tool.${tool}`)
  canvas.focus()
}
</script>

<template>
  <RovingFocusGroup as="section" class="palette" aria-label="Palette" loop>
    <template v-for="[heading, entries] in groups" :key="heading">
      <h2 class="heading">{{ heading }}</h2>
      <RovingFocusItem
        v-for="(entry, index) in entries"
        :key="index"
        as="button"
        type="button"
        class="icon-button"
        :active="isPicked(entry)"
        :title="entry.title"
        :aria-label="entry.label"
        :aria-pressed="isPicked(entry)"
        @click="pick(entry)"
      >
        <FigureIcon v-if="entry.figure" :figure="entry.figure" :size="28" />
        <Cable v-else class="wire" />
      </RovingFocusItem>
    </template>
    <CommandButton command="types.new" class="new-type" />
  </RovingFocusGroup>
</template>

<style scoped>
.palette {
  --control-height: 32px;
  display: grid;
  grid-template-columns: repeat(4, var(--control-height));
  align-content: start;
  padding: 0 5px 6px;
  overflow: hidden auto;
  border-right: 1px solid var(--border);
  scrollbar-width: thin;
}
.heading {
  grid-column: 1 / -1;
  padding: 7px 3px 1px;
}
.icon-button .wire {
  width: 22px;
  height: 22px;
  color: var(--accent-text);
}
.new-type {
  --control-height: 24px;
  grid-column: 1 / -1;
  margin: 8px 2px 0;
}
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1.5px var(--accent);
}
</style>

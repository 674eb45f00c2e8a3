<script setup lang="ts">
import { byKind, KINDS } from '#core/mechanics/kinds'
import type { ThingType } from '#core/level/thing-type'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { deleteType, editType } from './edit-type'
import { typeFigure } from '../kinds/type-figure'

const { document } = defineProps<{ document: LevelDocument }>()

const PAGE = 50
const shownCount = ref(PAGE)
const types = computed(() => document.level.types)

// By list, so that painting counts nothing again.
const counts = byKind((kind) => {
  const things = computed(() => document.level.things(kind))
  return computed(() => {
    const byName = new Map<string, number>()
    for (const { type } of things.value) byName.set(type, (byName.get(type) ?? 0) + 1)
    return byName
  })
})

const usageOf = ({ list, name }: ThingType) =>
  counted(counts[list].value.get(name) ?? 0, KINDS[list].one, KINDS[list].many)
</script>

<template>
  <p v-if="types.length === 0" class="muted">
    A type is a named preset with a picture, such as an Ogre. Editing it changes all its things.
  </p>
  <ul v-else aria-label="Types">
    <li v-for="(type, index) in types.slice(0, shownCount)" :key="index" class="row">
      <button class="row type" title="Edit this type" @click="editType(document, type)">
        <FigureIcon :figure="typeFigure(type)" :size="22" />
        <bdi class="spacer truncate">{{ type.name }}</bdi>
        <span class="muted figures usage">{{ usageOf(type) }}</span>
      </button>
      <button
        class="icon-button"
        title="Delete this type. Its things stay"
        :aria-label="`Delete ${type.name}`"
        @click="deleteType(document, type)"
      >
        <X />
      </button>
    </li>
  </ul>
  <button
    v-if="types.length > shownCount"
    class="button"
    title="Show more"
    @click="shownCount += PAGE"
  >
    Show more of {{ formatCount(types.length) }}
  </button>
  <div class="row">
    <CommandButton command="types.new">New…</CommandButton>
    <CommandButton command="types.take">From Another Level…</CommandButton>
  </div>
</template>

<style scoped>
ul {
  padding: 0;
}
li {
  gap: 0;
}
.type {
  flex: 1;
  min-width: 0;
  height: 28px;
  padding: 0 4px;
  border-radius: var(--radius);
  text-align: left;
}
.type:hover {
  background: var(--hover);
}
.usage {
  white-space: nowrap;
}
</style>

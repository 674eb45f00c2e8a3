<script setup lang="ts">
import { lifted } from '#core/level/rules'
import { KINDS } from '#core/mechanics/kinds'
import type { ThingType } from '#core/level/thing-type'
import { capitalize } from '#core/wording'
import { computed, onBeforeUnmount, ref, shallowReactive, shallowRef } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { typesFault } from '../fields/value-problems'
import { problemOf } from '../../files/problems'
import { contentOf, readContent } from '../../files/work/level-jobs'
import { host } from '../../workspace/host'
import AppDialog from '../../ui/AppDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import { typeFigure } from '../kinds/type-figure'

const { document } = defineProps<{ document: LevelDocument }>()
const emit = defineEmits<{ close: [types?: ThingType[]] }>()

const MOST_LISTED = 500

const sources = shallowRef(
  useDocuments()
    .all.filter((other) => other !== document && other.level.types.length > 0)
    .map(({ title, level }) => ({ title, types: level.types })),
)
const chosen = ref(0)
const options = computed(() => sources.value.map(({ title }, value) => ({ value, label: title })))
const types = computed(() => sources.value[chosen.value]?.types ?? [])

const unchecked = shallowReactive(new Set<ThingType>())
const checked = computed(() => types.value.filter((type) => !unchecked.has(type)))
const checkAllOrNone = () =>
  checked.value.length > 0
    ? checked.value.forEach((type) => unchecked.add(type))
    : unchecked.clear()

const fileProblem = ref('')
const fault = computed(() => typesFault(checked.value, lifted(document.level.rules)))
const problem = computed(() => fileProblem.value || fault.value)

const closing = new AbortController()
onBeforeUnmount(() => closing.abort())

async function openFile() {
  const [file] = await host.chooseFilesToOpen()
  if (!file) return
  try {
    const { level } = await readContent(await contentOf(file), {}, closing)
    fileProblem.value = level.types.length === 0 ? `There are no types in ${file.name}.` : ''
    if (fileProblem.value) return
    sources.value = [...sources.value, { title: file.name, types: level.types }]
    chosen.value = sources.value.length - 1
  } catch (error) {
    if (!closing.signal.aborted) fileProblem.value = `Could not open it. ${problemOf(error)}`
  }
}
</script>

<template>
  <AppDialog
    title="Take types from another level"
    submit-label="Take"
    :submit-disabled="checked.length === 0 || fault !== null"
    :width="460"
    @submit="emit('close', checked)"
    @cancel="emit('close')"
  >
    <div class="row">
      <SelectField
        v-if="sources.length > 0"
        v-model="chosen"
        class="spacer"
        label="From"
        :options
      />
      <p v-else class="muted spacer">No other open level has types.</p>
      <button type="button" class="button" title="Take them from a level file" @click="openFile">
        Open File…
      </button>
    </div>
    <div v-if="types.length > 0" class="types" role="group" aria-label="Types">
      <label v-for="(type, index) in types.slice(0, MOST_LISTED)" :key="index" class="checkbox">
        <input
          type="checkbox"
          :checked="!unchecked.has(type)"
          @change="unchecked.delete(type) || unchecked.add(type)"
        />
        <FigureIcon :figure="typeFigure(type)" :size="24" />
        <bdi class="truncate">{{ type.name }}</bdi>
        <span class="muted">{{ KINDS[type.list].one }}</span>
      </label>
      <p v-if="types.length > MOST_LISTED" class="muted">
        and {{ types.length - MOST_LISTED }} more
      </p>
    </div>
    <p v-if="problem" class="problem prose" role="alert">{{ capitalize(problem) }}</p>
    <template #actions>
      <button
        v-if="types.length > 1"
        type="button"
        class="button"
        title="Check all of them, or none"
        @click="checkAllOrNone"
      >
        {{ checked.length > 0 ? 'None' : 'All' }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.types {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 12px;
}
.problem {
  color: var(--danger);
}
</style>

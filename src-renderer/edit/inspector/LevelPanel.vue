<script setup lang="ts">
import { setSettings } from '#core/edit/describe-changes'
import type { LevelSettings } from '#core/level/level'
import { nameProblem } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import LookFields from '../types/LookFields.vue'
import TypeList from '../types/TypeList.vue'
import FoldButton from '../../ui/FoldButton.vue'
import TextField from '../../ui/TextField.vue'
import LevelFacts from './LevelFacts.vue'
import PropertyTable from './PropertyTable.vue'
import RuleFields from './RuleFields.vue'
import { unfolded } from './unfolded'

const { document } = defineProps<{ document: LevelDocument }>()

// Apart, so that painting redraws none of this form.
const name = computed(() => document.level.name)
const properties = computed(() => document.level.properties)
const size = computed(() => `${document.level.width} × ${document.level.height}`)

const set = (label: string, settings: () => Partial<LevelSettings>) =>
  formEdit(document, label, () => setSettings(document.level, settings()))
</script>

<template>
  <div class="stack level-form">
    <TextField
      label="Name"
      :model-value="name"
      :validate="(text) => nameProblem('the name', text)"
      @update:model-value="(name) => set('Rename level', () => ({ name }))"
    />
    <div class="field size">
      <span class="muted">Size</span>
      <div class="row">
        <span class="figures spacer">{{ size }}</span>
        <CommandButton command="level.resize">Resize…</CommandButton>
      </div>
    </div>
    <RuleFields :document />
    <LevelFacts :document />
    <section class="stack" data-part="look">
      <FoldButton v-model="unfolded.look" label="Look" title="How walls and floor are drawn" />
      <LookFields v-if="unfolded.look" :document />
    </section>
    <section class="stack" data-part="types">
      <FoldButton v-model="unfolded.types" label="Types" title="Named presets with a picture" />
      <TypeList v-if="unfolded.types" :document />
    </section>
    <PropertyTable
      owner="level"
      :tables="[properties]"
      @update="(update) => set('Set properties', () => ({ properties: update(properties) }))"
    />
  </div>
</template>

<style scoped>
.level-form {
  padding: 12px;
}
.size {
  align-items: center;
  margin-bottom: 4px;
}
</style>

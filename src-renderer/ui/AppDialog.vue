<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useTemplateRef } from 'vue'

/** A modal form. It cannot be submitted while one of its fields shows an error. */
const { width = 420, cancelable = true } = defineProps<{
  title: string
  submitLabel?: string
  submitDisabled?: boolean
  cancelable?: boolean
  /** No visible title and no padding: the content is the whole dialog. */
  bare?: boolean
  width?: number
}>()
const emit = defineEmits<{ submit: []; cancel: [] }>()
const form = useTemplateRef('form')

function submit() {
  const invalid = form.value?.querySelector<HTMLElement>(':invalid:not(fieldset)')
  if (invalid) invalid.focus()
  else emit('submit')
}

function focusFirstField(event: Event) {
  const first = form.value?.querySelector<HTMLElement>('input, select, textarea, [type=submit]')
  if (!first) return
  event.preventDefault()
  first.focus()
  if (first instanceof HTMLInputElement) first.select()
}
</script>

<template>
  <DialogRoot open @update:open="emit('cancel')">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent
        class="dialog"
        :class="{ bare }"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirstField"
        @interact-outside="bare || $event.preventDefault()"
      >
        <form ref="form" novalidate @submit.prevent="submit">
          <DialogTitle :class="bare ? 'visually-hidden' : 'dialog-title'">{{ title }}</DialogTitle>
          <div class="dialog-body"><slot /></div>
          <div v-if="!bare" class="dialog-actions">
            <slot name="actions" />
            <span class="spacer" />
            <button
              v-if="cancelable"
              type="button"
              class="button"
              title="Cancel (Esc)"
              @click="emit('cancel')"
            >
              Cancel
            </button>
            <button
              v-if="submitLabel"
              type="submit"
              class="button primary"
              :title="`${submitLabel} (Enter)`"
              :disabled="submitDisabled"
            >
              {{ submitLabel }}
            </button>
          </div>
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<script setup lang="ts">
import AppDialog from './AppDialog.vue'
import type { Question } from './ask'

const { question } = defineProps<{ question: Question }>()
const emit = defineEmits<{ close: [answer?: string] }>()

const [preferred, ...others] = question.answers ?? []
</script>

<template>
  <AppDialog
    :title="question.title"
    :submit-label="preferred ?? 'OK'"
    :cancelable="preferred !== undefined"
    @submit="emit('close', preferred)"
    @cancel="emit('close')"
  >
    <p class="prose">{{ question.message }}</p>
    <ul v-if="question.details?.length" class="prose">
      <li v-for="(detail, index) in question.details" :key="index">{{ detail }}</li>
    </ul>
    <template #actions>
      <button
        v-for="answer in others"
        :key="answer"
        type="button"
        class="button"
        @click="emit('close', answer)"
      >
        {{ answer }}
      </button>
    </template>
  </AppDialog>
</template>

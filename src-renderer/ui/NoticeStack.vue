<script setup lang="ts">
import { CircleX, Info, TriangleAlert, X } from '@lucide/vue'
import {
  announcement,
  dismiss,
  dismissAll,
  shownNotices,
  waitingNotices,
  type Notice,
} from './notices'

const ICONS = { info: Info, warning: TriangleAlert, error: CircleX }

function act(notice: Notice) {
  dismiss(notice)
  return notice.action?.run()
}
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="notice in shownNotices"
      :key="notice.message"
      class="notice"
      :class="notice.tone"
      :role="notice.tone === 'error' ? 'alert' : 'status'"
    >
      <component :is="ICONS[notice.tone ?? 'info']" class="tone" />
      <div class="prose">
        {{ notice.message }}
        <ul v-if="notice.details?.length" tabindex="0">
          <li v-for="(detail, index) in notice.details" :key="index">{{ detail }}</li>
        </ul>
      </div>
      <button
        v-if="notice.action"
        class="button action"
        :title="notice.action.label"
        @click="act(notice)"
      >
        {{ notice.action.label }}
      </button>
      <button
        class="icon-button small"
        title="Dismiss"
        aria-label="Dismiss"
        @click="dismiss(notice)"
      >
        <X />
      </button>
    </div>
    <div v-if="waitingNotices > 0" class="notice">
      {{ waitingNotices }} more behind these
      <button class="button action" title="Dismiss every notice" @click="dismissAll">
        Dismiss All
      </button>
    </div>
  </div>
  <div class="visually-hidden" aria-live="polite" data-testid="announcement">
    {{ announcement }}
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 30;
  top: 84px;
  left: 60px;
  display: grid;
  gap: 8px;
  justify-items: start;
  max-width: min(520px, 90vw);
  pointer-events: none;
}
:global(body:has(.palette.things) .notices) {
  left: 200px;
}
:global(body:has(.game-strip.tall) .notices) {
  margin-top: 77px;
}
:global(body:has(.banner) .notices) {
  top: 140px;
}
.notice {
  display: flex;
  gap: 10px;
  align-items: flex-start;
  padding: 10px 10px 10px 12px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  pointer-events: auto;
}
/* A passing note lies over the level, and must not take the next click on it. */
.notice:not(.warning, .error) {
  pointer-events: none;
}
button {
  pointer-events: auto;
}
.tone {
  margin-top: 2px;
  color: var(--accent-text);
}
.warning .tone {
  color: var(--warning);
}
.error .tone {
  color: var(--danger);
}
/* Level with the first line of the message. */
.action {
  flex: none;
  margin: -3px 0;
}
ul {
  max-height: 140px;
  overflow-y: auto;
  color: var(--text-muted);
}
</style>

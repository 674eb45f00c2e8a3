<script setup lang="ts">
import { PAGES, PICTURES } from './manual'
import { placeOfLink, type Page, type Place, type Section } from './pages'
import { render } from './render'

const { page, words } = defineProps<{ page: Page; words: readonly string[] }>()
const emit = defineEmits<{ open: [place: Place] }>()

const SectionText = (props: { section: Section }) =>
  render(props.section.tokens, {
    words,
    pictures: PICTURES,
    placeOf: (href) => placeOfLink(PAGES, page, href),
    open: (place) => emit('open', place),
  })
</script>

<template>
  <article class="manual-page">
    <section
      v-for="section in page.sections"
      :key="page.name + section.anchor"
      :data-anchor="section.anchor"
    >
      <SectionText :section />
    </section>
  </article>
</template>

<style>
.manual-page {
  padding: 4px 28px 40px;
  font-size: 14px;
  line-height: 1.55;
  overflow-wrap: break-word;
  user-select: text;

  & :is(h3, h4, h5, h6) {
    margin: 0;
    padding-top: 18px;
    font-size: 14.5px;
    font-weight: 650;
  }
  & h3 {
    font-size: 24px;
  }
  & h4 {
    font-size: 18px;
  }
  & :is(p, ul, ol, pre, table, blockquote) {
    margin: 10px 0;
  }
  & :is(ul, ol) {
    padding-left: 26px;
  }
  & li {
    margin: 4px 0;
  }
  & a {
    color: var(--accent-text);
  }
  & img {
    max-width: 100%;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  & :is(pre, code) {
    border-radius: 4px;
    background: var(--surface-sunken);
    font-family: var(--monospace);
    font-size: 12.5px;
  }
  & :not(pre) > code {
    padding: 1px 4px;
  }
  & pre {
    padding: 10px 12px;
    white-space: pre-wrap;
  }
  & table {
    border-collapse: collapse;
    font-size: 13px;
  }
  & :is(th, td) {
    padding: 5px 14px 5px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }
}
</style>

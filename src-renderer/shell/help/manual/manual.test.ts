import { readdirSync } from 'node:fs'
import { Lexer, walkTokens } from 'marked'
import { describe, expect, it } from 'vitest'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { findInManual, wordsOf } from './find'
import { GROUPS, PAGES, PICTURES } from './manual'
import { placeOfLink, readPage } from './pages'
import { render } from './render'

describe.each(PAGES.map((page) => [page.name, page]))('docs/%s', (_, page) => {
  it('has no dead link, no missing picture and no HTML', () => {
    const faults = []
    const tokens = page.sections.flatMap((section) => section.tokens)
    walkTokens(tokens, ({ type, href, raw }) => {
      const isInner = type === 'link' && !/^(\.\.\/|https?:)/.test(href)
      if (isInner && !placeOfLink(PAGES, page, href)) faults.push(raw)
      if ((type === 'image' && !PICTURES.has(href)) || type === 'html') faults.push(raw)
    })
    expect(faults).toEqual([])
  })
})

it('has every page in one of three groups', () => {
  expect(GROUPS.map(({ title }) => title)).toEqual(['Learn', 'Look up', 'Develop'])
  const files = readdirSync('docs').filter((name) => name.endsWith('.md'))
  expect(PAGES.map(({ name }) => name).sort()).toEqual(files.sort())
})

it('gives headings the anchors that GitHub does', () => {
  const { sections } = readPage('a.md', '# A* and `--why`\n## Keys\n## Keys')
  expect(sections.map(({ anchor }) => anchor)).toEqual(['a-and---why', 'keys', 'keys-1'])
})

it('finds sections by every word, in tables and code too, and headings first', () => {
  const page = readPage(
    'a.md',
    '# Top\nA red door.\n## Doors\n|a|\n|-|\n|**Red** `A*`|\n## Keys\nRed.',
  )
  const found = (query) =>
    findInManual([page], wordsOf(query)).map(({ section }) => section.heading)
  expect(found(' DOOR red')).toEqual(['Doors', 'Top'])
  expect(found('a*')).toEqual(['Doors'])
  expect(found('(')).toEqual([])
})

it('shows HTML as text, and the address of a link that leaves the manual', async () => {
  const tokens = Lexer.lex('<b>1 & 2</b> `<i>` [schema](../a.json)')
  const around = { words: ['schema'], pictures: new Map(), placeOf: () => null }
  const html = await renderToString(createSSRApp(() => render(tokens, around)))
  expect(html.replace(/<!--.*?-->/g, '')).toBe(
    '<p>&lt;b&gt;1 &amp; 2&lt;/b&gt; <code>&lt;i&gt;</code> <mark>schema</mark> (a.json)</p>',
  )
})

import { expect, it } from 'vitest'
import { wordsFor } from './command-words'
import { matchCommands } from './match-commands'

const entries = [
  ['file.export', 'File', 'Export…'],
  ['file.worksheet', 'File', 'New Worksheet…'],
  ['file.print', 'File', 'Print…'],
  ['tool.monster', 'Tools', 'Monster'],
  ['view.theme.dark', 'View', 'Theme: Dark'],
].map(([id, menu, title]) => ({ menu, title, words: wordsFor(id) }))

it.each([
  ['print', ['Print…', 'New Worksheet…']],
  ['  Save as an IMAGE ', ['Export…']],
  ['pictures', ['Export…']],
  ['enem', ['Monster']],
  ['dark mode', ['Theme: Dark']],
  ['view dark', ['Theme: Dark']],
  ['print monster', []],
  ['my', []],
  ['', entries.map(({ title }) => title)],
])('"%s" finds %j', (query, titles) => {
  expect(matchCommands(entries, query).map(({ title }) => title)).toEqual(titles)
})

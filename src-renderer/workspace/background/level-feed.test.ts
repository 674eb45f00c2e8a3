import { setThings } from '#core/edit/describe-changes'
import { PatchBuilder } from '#core/edit/grid-patch'
import { Hero } from '#core/level/hero'
import { Level } from '#core/level/level'
import { levelToData } from '#core/level/level-data'
import { expect, test } from 'vitest'
import { LevelDocument } from '../documents/level-document'
import { LevelFeed } from './level-feed'
import { LevelMirror } from './level-mirror'

function flip(document, cell) {
  const { cells } = document.level.maze
  const patch = new PatchBuilder(cells)
  patch.toggle(cell, cell + 1)
  document.edit('Flip', [{ type: 'cells', patch: patch.finish() }])
}

function mirrored() {
  const [feed, mirror] = [new LevelFeed(), new LevelMirror()]
  return (document) => {
    const update = feed.updateFor(document)
    mirror.update(structuredClone(update))
    expect(levelToData(mirror['level'])).toStrictEqual(levelToData(document.level))
    return Object.keys(update)[0]
  }
}

test('a mirror follows edits and undo by their changes alone', () => {
  const [document, catchUp] = [new LevelDocument(Level.blank(3, 2)), mirrored()]
  expect(catchUp(document)).toBe('whole')
  flip(document, 4)
  document.edit('Add', setThings(document.level, 'heroes', [new Hero(0, 0, 'Ada', 5)]))
  expect(catchUp(document)).toBe('changes')
  document.goTo(0)
  expect(catchUp(document)).toBe('changes')
})

test('a mirror starts afresh for another tab, and when it is far behind', () => {
  const [first, second] = [2, 3].map((width) => new LevelDocument(Level.blank(width, 1)))
  const catchUp = mirrored()
  catchUp(first)
  expect(catchUp(second)).toBe('whole')
  flip(first, 0)
  expect(catchUp(second)).toBe('changes')
  for (let flips = 0; flips < 20_001; flips++) flip(second, 1)
  expect(catchUp(second)).toBe('whole')
})

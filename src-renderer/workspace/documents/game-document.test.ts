import { setSettings } from '#core/edit/describe-changes'
import { newType } from '#core/edit/types'
import { Level } from '#core/level/level'
import { expect, test } from 'vitest'
import { GameDocument } from './game-document'

const stored = () => ({ levels: [{ level: Level.blank(2, 1), intro: '' }] })

test('a level that a reload has replaced takes no edit, and passes none on', () => {
  const game = new GameDocument(stored())
  const old = game.shown
  game.replace('Reload', stored())
  const changes = setSettings(old.level, { types: [newType('monsters', 'Imp')] })
  expect(() => old.edit('Add type', changes)).toThrow('no longer in the game')
  expect(game.history.edits).toHaveLength(1)
  expect([old.level.types, game.shown.level.types]).toEqual([[], []])
})

test('the levels that reloads have replaced count toward the budget of undo, and are let go', () => {
  // Its grids take 80 MiB, of 512.
  const large = () => ({ levels: [{ level: Level.blank(4096, 4096), intro: '' }] })
  const game = new GameDocument(large())
  const versions = [game.shown]
  while (versions.length < 8) {
    game.replace('Reload', large())
    versions.push(game.shown)
  }
  const released = () => versions.flatMap(({ scope }, index) => (scope.active ? [] : index))
  expect([game.history.edits.length, released()]).toEqual([6, [0]])
  game.goTo(5)
  game.edit('Title', { title: 'Tower' })
  expect(released()).toEqual([0, 7])
})

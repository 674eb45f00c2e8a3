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

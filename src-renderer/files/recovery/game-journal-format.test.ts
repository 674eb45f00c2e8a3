import { expect, test } from 'vitest'
import { setSettings } from '#core/edit/describe-changes'
import { readGame } from '#core/formats/index'
import { fixture, written } from '#core/formats/testing/examples'
import { detailsOf } from '#core/game/game'
import { levelToData } from '#core/level/level-data'
import { encodeGameRecord, GAME_HEADER, replayGameJournal } from './game-journal-format'

const { game } = readGame(fixture('game-1.mazegame'))
const { level } = game.levels[0]
const damaged = { name: 'Hall', text: '{ "name": "Hall"', problem: 'line 1: it ends' }

async function journal() {
  const outline = {
    ...detailsOf(game),
    words: [['rules', 'Regeln']],
    types: level.types,
    looks: [level.look],
    levels: [damaged, { key: 'a', intro: 'Go', look: 0 }],
  }
  const records = [
    { outline, added: [['a', levelToData(level)]], changed: [] },
    { added: [], changed: [['a', setSettings(level, { name: 'Vault' })]] },
  ]
  const parts = await Promise.all(records.map(encodeGameRecord))
  return new Uint8Array(await new Blob([GAME_HEADER, ...parts]).arrayBuffer())
}

test("a game's journal gives its texts, its levels as edited, and a damaged level's text", async () => {
  const { game, damage } = await replayGameJournal(await journal())
  expect(damage).toBeNull()
  expect(game).toMatchObject({ words: { rules: 'Regeln' }, levels: [damaged, { intro: 'Go' }] })
  expect(written(game.levels[1].level)).toBe(written(level).replace('Cellar', 'Vault'))
})

test('one that is cut short gives the game as of its last whole record', async () => {
  const bytes = await journal()
  const { game, damage } = await replayGameJournal(bytes.slice(0, -3))
  expect([game.levels[1].level.name, damage]).toEqual(['Cellar', { kept: 0, lost: 1 }])
  await expect(replayGameJournal(bytes.slice(0, 100))).rejects.toThrow('damaged')
})

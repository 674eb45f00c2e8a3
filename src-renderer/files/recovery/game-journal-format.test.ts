import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setSettings } from '#core/edit/describe-changes'
import { paint } from '#core/edit/paint'
import { readGame } from '#core/formats/index'
import { fixture, written } from '#core/formats/testing/examples'
import { detailsOf } from '#core/game/game'
import { levelToData } from '#core/level/level-data'
import { Region } from '#core/maze/region'
import { encodeGameRecord, GAME_HEADER, replayGameJournal } from './game-journal-format'

const { game } = readGame(fixture('game-1.mazegame'))
const { level } = game.levels[0]
const GAP = { x: 4, y: 1, width: 1, height: 1 }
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
    { added: [], changed: [['a', paint(level, Region.fromRect(GAP), { type: 'wall' })]] },
  ]
  const parts = await Promise.all(records.map(encodeGameRecord))
  return new Uint8Array(await new Blob([GAME_HEADER, ...parts]).arrayBuffer())
}

test.each([
  ['a new', journal],
  ['a stored', () => readFileSync(new URL('fixtures/game-1.journal', import.meta.url))],
])(
  "%s journal gives a game's texts, its levels as edited, and a damaged level",
  async (_, bytes) => {
    const { game, damage } = await replayGameJournal(await bytes())
    expect(damage).toBeNull()
    expect(game).toMatchObject({ words: { rules: 'Regeln' }, levels: [damaged, { intro: 'Go' }] })
    expect(written(game.levels[1].level)).toBe(
      written(level).replace('Cellar', 'Vault').replace('10101', '10100'),
    )
  },
)

test('one that is cut short gives the game as of its last whole record', async () => {
  const bytes = await journal()
  const { game, damage } = await replayGameJournal(bytes.slice(0, -3))
  expect([game.levels[1].level.name, damage]).toEqual(['Vault', { kept: 1, lost: 1 }])
  await expect(replayGameJournal(bytes.slice(0, 100))).rejects.toThrow('damaged')
})

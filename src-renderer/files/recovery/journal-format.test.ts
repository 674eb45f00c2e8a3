import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryEdit, edited, levelWithProperties } from '#core/edit/testing/edits'
import { writeLevel } from '#core/formats/index'
import { fixture as formatFixture } from '#core/formats/testing/examples'
import { InputError } from '#core/input-error'
import { Level } from '#core/level/level'
import { levelFromData, levelToData } from '#core/level/level-data'
import { encodeChanges, encodeSnapshot, replayJournal } from './journal-format'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))
const textOf = (level) =>
  Buffer.from(writeLevel(levelFromData(levelToData(level))).bytes).toString()

describe('a journal', () => {
  it('cut off anywhere gives the level as of its last whole record', () =>
    fc.assert(
      fc.asyncProperty(
        levelWithProperties,
        fc.array(arbitraryEdit, { maxLength: 5 }),
        fc.nat(400),
        async (level, edits, lost) => {
          let journal = await encodeSnapshot(levelToData(level))
          const states = [{ length: journal.size, level }]
          for (const edit of edits) {
            const changes = edit(level)
            level = edited(level, changes)
            journal = new Blob([journal, await encodeChanges(structuredClone(changes))])
            states.push({ length: journal.size, level })
          }
          const bytes = new Uint8Array(await journal.arrayBuffer())
          expect(textOf((await replayJournal(bytes)).level)).toBe(textOf(level))

          const cut = bytes.slice(0, Math.max(0, bytes.length - lost))
          const last = states.findLast(({ length }) => length <= cut.length)
          if (last) expect(textOf((await replayJournal(cut)).level)).toBe(textOf(last.level))
          else await expect(replayJournal(cut)).rejects.toThrow(InputError)
        },
      ),
    ))

  it('of version 1, with every kind of change, still replays', async () => {
    const { level, damage } = await replayJournal(fixture('version-1.journal'))
    expect(damage).toBeNull()
    expect(textOf(level)).toBe(fixture('version-1.mazewright').toString())
  })

  it('of version 2, as release 118254d wrote it, replays with all that a level can hold', async () => {
    const { level, damage } = await replayJournal(fixture('version-2.journal'))
    expect(damage).toBeNull()
    expect(textOf(level)).toBe(formatFixture('released-2.mazewright').toString())
  })

  it('that a power cut left ending in zeros loses nothing before them', async () => {
    const bytes = Buffer.concat([fixture('version-1.journal'), Buffer.alloc(4096)])
    expect(textOf((await replayJournal(bytes)).level)).toBe(
      fixture('version-1.mazewright').toString(),
    )
  })

  it('with any one bit flipped is refused, tells of the damage, or has lost nothing', async () => {
    const whole = fixture('version-1.journal')
    for (let at = 0; at < whole.length; at++) {
      const bytes = Uint8Array.from(whole)
      bytes[at] ^= 1 << (at % 8)
      const outcome = await replayJournal(bytes).catch((error) => error)
      if (outcome instanceof InputError || outcome.damage?.lost > 0) continue
      expect(textOf(outcome.level)).toBe(fixture('version-1.mazewright').toString())
    }
  })

  it('counts the records before a damaged one, and those from it on', async () => {
    const snapshot = await encodeSnapshot(levelToData(Level.blank(2, 2)))
    const edit = await encodeChanges([])
    const bytes = new Uint8Array(await new Blob([snapshot, edit, edit, edit]).arrayBuffer())
    bytes[snapshot.size + 2 * edit.size - 1] ^= 1
    expect((await replayJournal(bytes)).damage).toEqual({ kept: 1, lost: 2 })
  })
})

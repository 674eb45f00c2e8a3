// Release 118254d wrote these files. They are never made anew.
import { expect, test } from 'vitest'
import { readCodes } from '../playtest/read-codes'
import { stampOf } from '../playtest/stamp'
import { readLevel, writeLevel } from './index'
import { fixture } from './testing/examples'

const FILE = fixture('released-2.mazewright')

test('a version 2 file that uses every key opens whole, and keeps its bytes', () => {
  const { level, warnings } = readLevel(FILE)
  expect(warnings).toEqual([])
  expect(Buffer.from(writeLevel(level).bytes).toString()).toBe(FILE.toString())
})

test('a version 1 play code gives its plays, which still belong to their level', () => {
  const level = stampOf(readLevel(FILE).level)
  const plays = [
    { level, serial: 1, seed: 0, moves: 'sdwddsdd' },
    { level, serial: 3, seed: 4_000_000_000, moves: 'ddd..aaaas' },
  ]
  expect(readCodes(fixture('released-play-code-1.txt').toString())).toMatchObject({
    codes: [{ player: 1_234_567, plays }],
    problems: [],
  })
})

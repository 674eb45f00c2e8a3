import { describe, expect, it } from 'vitest'
import * as library from './index'

describe('the library', () => {
  it('exports just what it promises', () => {
    expect(Object.keys(library).sort().join(' ')).toBe(
      'Arrow Block Cell Door Exit Gate Hero Ice InputError Item Level Lever Maze Monster Pit Plate Portal Shop Sign Simulation Terrain Trap batch check checkGame compare distances drawHeatMap generate generateSet heatMaps path readGame readLevel readLevels solve study sweep tune writeGame writeLevel',
    )
  })

  it('reads a level with its warnings, and writes it in another format', () => {
    const { level, format, warnings } = library.readLevel('#####\n#.~.#\n#...#\n#####\n')
    expect([format, warnings]).toEqual(['ascii', [expect.stringContaining('"~"')]])
    const { bytes } = library.writeLevel(level, 'maze')
    expect(new TextDecoder().decode(bytes).trim()).toBe('00000\n01110\n01110\n00000')
  })

  it('rejects with the reason of a signal, and refuses a bad player', async () => {
    const { level } = library.readLevel('#S.E#')
    const signal = AbortSignal.abort('enough')
    await expect(library.batch(level, { runs: 9, signal })).rejects.toBe('enough')
    await expect(library.tune(level, { targets: ['runner:gold=1'], signal })).rejects.toBe('enough')
    await expect(library.compare(level, { runs: 9, as: ['ninja'] })).rejects.toThrow(RangeError)
  })

  it('takes rules that name only what version 1 has, and keeps the classic ranges', () => {
    const { Hero, Level, Simulation, writeLevel } = library
    const rules = { wander: 'any', tie: 'first', maxTurns: 5 }
    const made = Level.blank(3, 3, { heroes: [new Hero(0, 0, 'Ada', 5)], rules })
    const level = Object.assign(made.clone(), { rules })
    expect(new Simulation(level, 1).run()).toEqual(new Simulation(made, 1).run())
    for (const format of ['level', 'tmj', 'maze'])
      expect(writeLevel(level, format)).toEqual(writeLevel(made, format))
    level.heroes = [level.heroes[0].with({ health: 101 })]
    expect(() => new Simulation(level, 1)).toThrow('0 to 100')
  })

  it('populates as the command does: in version 1, unless a difficulty is asked for', () => {
    const versionOf = (options) => {
      const { bytes } = library.writeLevel(
        library.generate('prim', 15, 15, { seed: 1, ...options }),
      )
      return JSON.parse(new TextDecoder().decode(bytes)).version
    }
    expect([versionOf({ populate: true }), versionOf({ difficulty: 'normal' })]).toEqual([1, 2])
  })

  it('refuses a format that it does not know', () => {
    const { InputError, Level, readLevel, writeLevel } = library
    expect(() => readLevel('1', { from: 'bmp' })).toThrow(InputError)
    expect(() => writeLevel(Level.blank(1, 1), 'bmp')).toThrow(InputError)
  })
})

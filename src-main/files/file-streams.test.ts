import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { scratchFolder } from '#node/testing/scratch-folder'
import { FileStreams } from './file-streams'

const chunk = new Uint8Array(100_000)

describe('FileStreams', () => {
  it('shows a file only once it is kept, and nothing of one that is discarded', async () => {
    const at = scratchFolder()
    const streams = new FileStreams()
    for (const name of ['kept', 'discarded', 'kept']) await streams.write(at(name), chunk)
    expect(readdirSync(at())).not.toContain('kept')
    await streams.keep(at('kept'))
    await streams.discardAll()
    expect(readdirSync(at())).toEqual(['kept'])
    expect(readFileSync(at('kept'))).toHaveLength(2 * chunk.length)
  })

  it('tells the writer of a failure instead of waiting for ever', async () => {
    const path = scratchFolder()('gone', 'runs.csv')
    await expect(new FileStreams().write(path, chunk)).rejects.toThrow('its folder does not exist')
  })
})

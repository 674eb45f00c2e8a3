import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { writeFileAtomic } from './atomic-write'
import { scratchFolder } from './testing/scratch-folder'

const text = (path) => fs.readFileSync(path, 'utf8')

function folderWithOldFile() {
  const at = scratchFolder()
  fs.writeFileSync(at('level'), 'old')
  return at
}

describe('writeFileAtomic', () => {
  it('ends with the last of many saves, even when an earlier one is slow', async () => {
    const at = scratchFolder()
    const contents = [new Uint8Array(8_000_000), 'second', 'third']
    await Promise.all(contents.map((content) => writeFileAtomic(at('level'), content)))
    expect(text(at('level'))).toBe('third')
    expect(fs.readdirSync(at())).toEqual(['level'])
  })

  it('keeps permissions', async () => {
    const at = folderWithOldFile()
    fs.chmodSync(at('level'), 0o662)
    await writeFileAtomic(at('level'), 'new')
    expect(fs.statSync(at('level')).mode & 0o777).toBe(0o662)
  })

  it.each(['level', 'not-there-yet'])('writes through a symbolic link to %s', async (target) => {
    const at = folderWithOldFile()
    fs.symlinkSync(target, at('link'))
    await writeFileAtomic(at('link'), 'new')
    expect(fs.readlinkSync(at('link'))).toBe(target)
    expect(text(at(target))).toBe('new')
  })

  it('refuses a read-only file, a folder and a missing folder in plain words', async () => {
    const at = folderWithOldFile()
    fs.chmodSync(at('level'), 0o444)
    await expect(writeFileAtomic(at('level'), 'new')).rejects.toThrow(/level: it is read-only$/)
    await expect(writeFileAtomic(at(), 'new')).rejects.toThrow('it is a folder')
    await expect(writeFileAtomic(at('a', 'b'), '')).rejects.toThrow('its folder does not exist')
    expect(text(at('level'))).toBe('old')
  })

  it('writes a stream, and changes nothing if the stream fails', async () => {
    const at = folderWithOldFile()
    async function* rows(fails) {
      yield 'a,'
      if (fails) throw new Error('canceled')
      yield new TextEncoder().encode('b')
    }
    await expect(writeFileAtomic(at('level'), rows(true))).rejects.toThrow('canceled')
    expect([text(at('level')), fs.readdirSync(at())]).toEqual(['old', ['level']])
    await writeFileAtomic(at('level'), rows(false))
    expect(text(at('level'))).toBe('a,b')
  })

  it('keeps the old file when only part of the new one fits', () => {
    const at = folderWithOldFile()
    const write = `import('#node/atomic-write').then(({ writeFileAtomic }) =>
      writeFileAtomic(process.argv[1], new Uint8Array(8e6))).catch((e) => console.log(e.message))`
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 2000; exec "$@"', 'sh', process.execPath]
    const { stdout } = spawnSync('sh', [...limited, '--import', 'tsx', '-e', write, at('level')])
    expect(String(stdout)).toContain('the disk does not take a file of this size')
    expect([text(at('level')), fs.readdirSync(at())]).toEqual(['old', ['level']])
  })

  it('clears away what a killed writer left long ago, but not a write under way', async () => {
    const at = scratchFolder()
    const [abandoned, fresh] = ['.mazewright-000000000000.tmp', '.mazewright-111111111111.tmp']
    for (const name of [abandoned, fresh]) fs.writeFileSync(at(name), '')
    fs.utimesSync(at(abandoned), 0, 0)
    await writeFileAtomic(at('level'), 'new')
    expect(fs.readdirSync(at()).sort()).toEqual([fresh, 'level'])
  })
})

import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readLinkedFile } from './linked-file'
import { readFileOrPipe, readRegularFile, readStream } from './read-file'
import { scratchFolder } from './testing/scratch-folder'

const text = async (bytes) => new TextDecoder().decode(await bytes)

describe('reading', () => {
  it('refuses what is no regular file, without waiting for a pipe', async () => {
    const at = scratchFolder()
    execFileSync('mkfifo', [at('pipe')])
    await expect(readRegularFile(at('pipe'))).rejects.toThrow('it is not a regular file')
    await expect(readRegularFile(at())).rejects.toThrow('it is a folder')
    await expect(readRegularFile(at('none'))).rejects.toThrow('none: there is no such file')
  })

  it('takes a pipe that the user named', async () => {
    const at = scratchFolder()
    execFileSync('mkfifo', [at('pipe')])
    const writing = fs.promises.writeFile(at('pipe'), '101')
    expect(await text(readFileOrPipe(at('pipe')))).toBe('101')
    await writing
  })

  it('names the limit for a huge file and an endless stream', async () => {
    const at = scratchFolder()
    fs.writeFileSync(at('huge'), '')
    fs.truncateSync(at('huge'), 2 ** 28 + 1)
    await expect(readRegularFile(at('huge'))).rejects.toThrow('over the limit of 256 MiB')
    async function* endless(chunk = new Uint8Array(2 ** 20)) {
      for (;;) yield chunk
    }
    await expect(readStream(endless(), 'standard input')).rejects.toThrow('limit of 256 MiB')
  })
})

describe('readLinkedFile', () => {
  function project() {
    const at = scratchFolder()
    fs.mkdirSync(at('maps'))
    fs.mkdirSync(at('folder.tsx'))
    fs.writeFileSync(at('walls.tsx'), 'tiles')
    fs.writeFileSync(at('diary.txt'), 'private')
    fs.symlinkSync('diary.txt', at('disguised.tsx'))
    return { at, follow: (link) => readLinkedFile(at('maps', 'a.tmx'), link, ['.tsx']) }
  }

  it.each(['../walls.tsx', '..\\walls.tsx'])('follows %s', async (link) => {
    expect(await text(project().follow(link))).toBe('tiles')
  })

  it.each([
    ['../diary.txt', 'it must be a .tsx file'],
    ['../disguised.tsx', 'it must be a .tsx file'],
    ['../folder.tsx', 'it is a folder'],
    ['gone.tsx', 'there is no such file'],
    ['C:walls.tsx', 'relative path'],
    ['file:walls.tsx', 'relative path'],
  ])('refuses %s', async (link, cause) => {
    await expect(project().follow(link)).rejects.toThrow(cause)
  })

  it('refuses an absolute path', async () => {
    const { at, follow } = project()
    await expect(follow(at('walls.tsx'))).rejects.toThrow('relative path')
  })
})

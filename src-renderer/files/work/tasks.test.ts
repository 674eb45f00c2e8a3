import { describe, expect, it } from 'vitest'
import { shownTasks, withProgress } from './tasks'

describe('withProgress', () => {
  it('shows slow work with its progress, until it is canceled', async () => {
    const result = withProgress('Opening', ({ signal, onProgress }) => {
      onProgress(0.5)
      return new Promise((_, reject) => (signal.onabort = () => reject(signal.reason)))
    })
    await expect.poll(() => [...shownTasks], { timeout: 30_000 }).toMatchObject([{ share: 0.5 }])
    for (const task of shownTasks) task.cancel()
    expect([await result, shownTasks.size]).toEqual([undefined, 0])
  })

  it('does not take a failure for a cancellation', () =>
    expect(withProgress('Saving', () => Promise.reject(new Error('full')))).rejects.toThrow('full'))
})

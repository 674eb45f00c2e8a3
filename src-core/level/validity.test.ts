import { expect, test } from 'vitest'
import { readLevel } from '../formats/index'

test.each(['exits', 'ice', 'blocks'])(
  'one of the %s outside the level gets its line and cause',
  (kind) => {
    const header = { format: 'mazewright-level', version: 3, width: 2, height: 1, cells: ['11'] }
    expect(() => readLevel(JSON.stringify({ ...header, [kind]: [{ x: 9, y: 0 }] }))).toThrow(
      new RegExp(
        `line 1: ${kind}\\[0\\]: .* is at \\(9, 0\\), outside the level; x must be 0 to 1`,
      ),
    )
  },
)

import { expect, test } from 'vitest'
import { disturbsPage, withBrowserKeys } from './browser-keys'

test.each([
  [['Ctrl+N'], ['Alt+N']],
  [
    ['Ctrl+Shift+T', 'F2'],
    ['Alt+Shift+T', 'F2'],
  ],
  [['Ctrl+PageDown', 'Ctrl+Tab'], ['Alt+PageDown']],
  [['Ctrl+Tab'], undefined],
  [
    ['Ctrl+S', 'W'],
    ['Ctrl+S', 'W'],
  ],
])('in a browser, %j are %j', (keys, expected) => {
  expect(withBrowserKeys({ keys }).keys).toEqual(expected)
})

test('keys that edit text are left to a field, and those that reload the page are not', () => {
  expect(['Ctrl+C', 'Ctrl+Shift+Z', 'Ctrl+0', 'F', 'Delete'].filter(disturbsPage)).toEqual([])
  expect(['F5', 'Ctrl+F5', 'Ctrl+R', 'Ctrl+Shift+S'].every(disturbsPage)).toBe(true)
})

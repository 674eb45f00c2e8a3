import { expect, test } from 'vitest'
import { shortcutsFor } from './keys'

const ctrl = { ctrlKey: true, metaKey: true }

test.each([
  ['QWERTY B', { key: 'b', code: 'KeyB' }, ['B']],
  ['Caps Lock', { key: 'B', code: 'KeyB' }, ['B']],
  ['AZERTY undo', { key: 'z', code: 'KeyW', ...ctrl }, ['Ctrl+Z']],
  ['AZERTY comma, where M is on QWERTY', { key: ',', code: 'KeyM' }, [',']],
  ['AZERTY Ctrl+0', { key: 'à', code: 'Digit0', ...ctrl }, ['Ctrl+à', 'Ctrl+0']],
  ['AZERTY Ctrl+/', { key: '/', code: 'Period', shiftKey: true, ...ctrl }, ['Ctrl+/']],
  ['Russian B', { key: 'и', code: 'KeyB' }, ['и', 'B']],
  ['Russian Ctrl+/', { key: '.', code: 'Slash', ...ctrl }, ['Ctrl+.', 'Ctrl+/']],
  [
    'Russian palette',
    { key: 'З', code: 'KeyP', shiftKey: true, ...ctrl },
    ['Ctrl+З', 'Ctrl+Shift+P'],
  ],
  ['Dvorak undo', { key: 'z', code: 'Slash', ...ctrl }, ['Ctrl+Z']],
  ['Dvorak Ctrl+;, where Z is on QWERTY', { key: ';', code: 'KeyZ', ...ctrl }, ['Ctrl+;']],
  ['Dvorak Ctrl+, where W is', { key: ',', code: 'KeyW', ...ctrl }, ['Ctrl+,']],
  ['Dvorak Ctrl+[, where - is', { key: '[', code: 'Minus', ...ctrl }, ['Ctrl+[']],
  ['Bépo Ctrl+é, where W is', { key: 'é', code: 'KeyW', ...ctrl }, ['Ctrl+é']],
  ['Option+N on a Mac', { key: 'Dead', code: 'KeyN', altKey: true }, ['Alt+Dead', 'Alt+N']],
  ['a named key', { key: 'F5', code: 'F5', shiftKey: true }, ['Shift+F5']],
])('%s', (_, press, shortcuts) => {
  expect(shortcutsFor(press)).toEqual(shortcuts)
})

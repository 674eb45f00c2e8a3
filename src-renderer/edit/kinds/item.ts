import { KeyRound } from '@lucide/vue'
import { coloredPresets, type KindView } from './kind-view'

export const item: KindView = {
  icon: KeyRound,
  key: 'I',
  presets: [
    ...coloredPresets('key'),
    ['Boss key', '', { key: 'gold' }],
    ['Potion', 'potion', { health: 10 }],
    ['Elixir', 'elixir', { health: 30 }],
    ['Heart', 'heart', { health: 5 }],
    ['Sword', 'sword', { attack: 2 }],
    ['Shield', 'shield', { defense: 1 }],
    ['Gem', 'gem', { attack: 1 }],
    ['Chest', 'chest', { health: 10, attack: 1, defense: 1 }],
  ],
}

import type { Command } from './command'

/** Submenus that only keep a menu short. Their commands' labels say enough without them. */
export const FOLDS = {
  turning: ['Edit', 30, 'Flip or Rotate Selection'],
  adding: ['Level', 2, 'Add'],
  level: ['Game', 20, 'This Level'],
  drawing: ['Tools', 0, 'Draw'],
  placing: ['Tools', 0, 'Place'],
  brush: ['Tools', 10, 'Size and Mirror'],
  playback: ['Run', 0, 'Playback'],
  playing: ['Run', 30, 'While Playing'],
  zoom: ['View', 0, 'Zoom'],
  going: ['View', 0, 'Go To'],
  guides: ['View', 15, 'Guides'],
} satisfies Record<string, Command['menu']>

const LABELS = new Set(Object.values(FOLDS).map(([, , label]) => label))

export const isFold = (submenu: string): boolean => LABELS.has(submenu)

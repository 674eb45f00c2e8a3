import type { Level } from '#core/level/level'
import { openLevel } from '../../files/open'

/** For a level that no file holds, so that closing it asks and a crash keeps it. */
export function openInNewTab(level: Level): void {
  openLevel(level).state.savedState = null
}

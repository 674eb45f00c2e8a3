import { TileCache } from '#drawing/tile-cache'
import type { LevelDocument } from '../documents/level-document'
import { perTab } from '../documents/per-document'

const keptIn = perTab(() => ({
  last: null as { document: LevelDocument; tiles: TileCache; stop(): void } | null,
}))

/** A game keeps only those of the level that was drawn last, as it may have thousands. */
export function tilesOf(document: LevelDocument): TileCache {
  const kept = keptIn(document)
  if (kept.last?.document !== document) {
    kept.last?.stop()
    const tiles = new TileCache()
    const stop = document.onChanges((changes) => tiles.invalidate(changes, document.level.width))
    kept.last = { document, tiles, stop }
  }
  return kept.last.tiles
}

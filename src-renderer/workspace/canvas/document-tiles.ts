import { perDocument } from '../documents/per-document'
import { TileCache } from '#drawing/tile-cache'

export const tilesOf = perDocument((document) => {
  const tiles = new TileCache()
  document.onChanges((changes) => tiles.invalidate(changes, document.level.width))
  return tiles
})

import { hex, mix } from '../../sprites/colors'
import { isUserPicture } from '../../art/figure-of'
import { TerrainArt, type TerrainColors } from '../../art/terrain'
import type { Look } from '../../level/look'
import { pixelsOfPicture } from './user-picture'

/** A look in cells too small for its tiles. A user's picture gives its mean color. */
export function lookColors(look: Look, plain: TerrainColors): TerrainColors {
  const { colors } = new TerrainArt(look, plain)
  const meanOf = (part: keyof TerrainColors) => {
    const mean = isUserPicture(look[part]) && pixelsOfPicture(look[part])?.resized(1, 1).data
    return mean ? mix(colors[part], hex(mean), mean[3] / 255) : colors[part]
  }
  return { wall: meanOf('wall'), floor: meanOf('floor') }
}

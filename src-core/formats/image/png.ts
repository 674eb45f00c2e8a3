import { Level } from '../../level/level'
import { Terrain } from '../../level/terrain'
import type { Format } from '../format'
import { decodePng } from './decode-png'
import { drawPng } from './draw-png'
import { readOwnPicture } from './own-picture'
import { beginPicture } from './picture'
import { isPng, pngIn } from './png-chunks'
import { readPicture } from './read-picture'

export const pngFormat: Format = {
  id: 'png',
  label: 'PNG image',
  extensions: ['png'],
  reader: {
    recognizes: ({ content }) => isPng(content),
    read(source) {
      const png = pngIn(source.content)
      const picture = decodePng(png)
      const { crop, cellPixels, wallColors } = source.options
      const isTold = (crop ?? cellPixels ?? wallColors) !== undefined
      const maze = !isTold && readOwnPicture(png, picture)
      if (!maze) return readPicture(source, picture)
      return new Level(new Terrain(maze), { name: source.levelName })
    },
  },
  write: (level, target) => drawPng(level, beginPicture(level, target), target),
}

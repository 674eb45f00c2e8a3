import { readFileSync } from 'node:fs'
import type { Level } from '../../level/level'
import type { FormatId } from '../format'
import { writeLevel } from '../write-level'

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url))

export const written = (level: Level, format: FormatId = 'level', options = {}) =>
  new TextDecoder().decode(writeLevel(level, format, options).bytes)

export const RING = '1111\n1001\n1111\n'

export const TERRAIN = `Terrain Info
5 / M
4 / N
0 0 1 2 / number of golds at each position in the terrain
2 3 4 1
1 1 0 0
0 2 2 1
2 1 1 0
Monster info
2 / number of monsters
0 2 Monster1 2 / row col name damage
3 1 Monster2 5
Hero info
1 / number of heroes
1 2 Hero1 100 / row col name health
`

export const WALK = '2\n3 5\n4 0\nd w s s s a\n1 1\n0 0\nwasd\n'

export const ROOMS = ['#######', '#S  # #', '# # # #', '# #  E#', '#######']

export const POSTS = `+---+---+
| S     |
+---+   +
| G     |
+---+---+
`

/** Twelve tiles, of which the sixth and seventh are set, packed with zstd. */
export const ZSTD_RING = 'KLUv/SAwbQAAGAAAAQMAgMLOvR7AAg=='

export const SOK = `:: Two rooms
Author: The Mazewright authors

Hall

5#|#pb.#|5#
Comment:
#$.#
Comment-End:

Solution
R

Shed

--####
###--#
#+$*$#
#2-.-#
2(3#)
`

export const SLC = `<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels>
  <Title>Two rooms</Title>
  <LevelCollection Copyright="The Mazewright authors">
    <Level Id="Hall" Width="5" Height="3">
      <L>#####</L>
      <L>#@$.#</L>
      <L>#####</L>
    </Level>
    <Level Id="Shed" Width="6" Height="5">
      <L>  ####</L><L>###  #</L><L>#+$*$#</L><L>#  . #</L><L>######</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
`

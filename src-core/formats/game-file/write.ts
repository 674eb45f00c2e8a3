import {
  detailsProblem,
  levelCountProblem,
  placeInGame,
  storyProblem,
  type GameLevel,
  type StoredGame,
} from '../../game/game'
import { isSameLook, ownTypes, sharedBy, type Shared } from '../../game/shared'
import { Level } from '../../level/level'
import { DEFAULT_LOOK, lookProblem } from '../../level/look'
import { NO_PROPERTIES } from '../../level/thing'
import { typesProblem } from '../../level/thing-type'
import { levelProblem } from '../../level/validity'
import type { Version } from '../../mechanics/fields'
import { ByteWriter } from '../byte-writer'
import { reject } from '../guards'
import { propertiesProblem } from '../level-file/properties'
import { versionFor } from '../level-file/version'
import {
  customMembers,
  members,
  writeLevelFile,
  writeList,
  writeSection,
} from '../level-file/write'
import { FORMAT_NAME, LATEST_VERSION } from './schema'

/** @throws InputError if the result could not be opened again, naming the level and the limit. */
export function writeGame(game: StoredGame): Uint8Array<ArrayBuffer> {
  const { title, author, intro, ending, carry, words, levels, properties = NO_PROPERTIES } = game
  const shared = sharedBy(levels.flatMap(({ level }) => level ?? []))
  reject(
    detailsProblem(game) ??
      levelCountProblem(levels.length) ??
      typesProblem(shared.types) ??
      lookProblem(shared.look),
  )
  const header = { format: FORMAT_NAME, version: LATEST_VERSION, title, author, intro, ending }
  const top = [...members({ ...header, carry }), ...customMembers(properties)]
  const out = new ByteWriter().text(`{\n  ${top.join(',\n  ')}`)
  const replaced = members(words)
  if (replaced.length > 0) out.text(`,\n  "words": {\n    ${replaced.join(',\n    ')}\n  }`)
  if (shared.types.length > 0) writeSection(out, 'types', shared.types)
  if (!isSameLook(shared.look, DEFAULT_LOOK)) writeSection(out, 'look', shared.look)
  if (game.playCodes?.length) writeSection(out, 'playCodes', game.playCodes)
  writeList(out, 'levels', levels.length, (index) => {
    const entry = levels[index]
    out.text(entry.level ? levelText(entry, index, shared) : entry.text)
  })
  return out.text('\n}\n').finish()
}

function levelText({ level, intro }: GameLevel, index: number, shared: Shared): string {
  const types = ownTypes(level.types, shared.types)
  const look = isSameLook(level.look, shared.look) ? undefined : level.look
  const own = new Level(level.terrain, { ...level, types, look: DEFAULT_LOOK })
  const problem =
    levelProblem(own) ??
    propertiesProblem(own) ??
    storyProblem('the intro', intro) ??
    (look ? lookProblem(look) : null)
  reject(problem && `${placeInGame(index, level.name)}: ${problem}`)
  // Version 1 has no look, and would mix a custom key with the game's.
  const least = look || level.properties.has('intro') ? 2 : 1
  const version = Math.max(versionFor(own), least) as Version
  const bytes = writeLevelFile(own, version, { ...(intro && { intro }), ...(look && { look }) })
  return new TextDecoder().decode(bytes).trimEnd().replaceAll('\n', '\n    ')
}

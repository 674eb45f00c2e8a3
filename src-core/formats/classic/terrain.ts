import { clamp } from '../../clamp'
import type { Level } from '../../level/level'
import { LIMITS, type Range } from '../../limits'
import { ByteWriter } from '../byte-writer'
import { warnOfDropped } from '../dropped'
import type { Format, Target } from '../format'
import { replaceUnprintable } from '../../text/escape'
import { listed, quote } from '../../wording'
import { isTerrain, readTerrain } from './read-terrain'

export const terrainFormat: Format = {
  id: 'terrain',
  label: 'Terrain',
  extensions: ['terrain'],
  reader: { recognizes: isTerrain, read: readTerrain },
  write: writeTerrain,
}

function writeTerrain(level: Level, target: Target): Uint8Array<ArrayBuffer> {
  warnOfDropped(level, target, 'The Terrain format', {
    holds: ['gold', 'monsters', 'heroes'],
    but: ['behaviors', 'monsterExtras', 'heroExtras'],
  })
  const { width, height, terrain, monsters, heroes } = level
  const out = new ByteWriter().line('Terrain Info').line(`${height} / M`).line(`${width} / N`)
  out.numberRows(terrain.gold, width, ' ')
  const clamped: string[] = []
  const renamed = new Set<string>()
  const writeThing = (
    thing: { x: number; y: number; name: string },
    amount: number,
    range: Range,
  ) => {
    const fitted = clamp(amount, range.min, range.max)
    if (fitted !== amount) clamped.push(`${quote(thing.name)} has ${fitted} for ${amount}`)
    const name = readableName(thing.name)
    if (name !== thing.name) renamed.add(`${quote(thing.name)} as ${quote(name)}`)
    out.line(`${thing.y} ${thing.x} ${name} ${fitted}`)
  }
  out.line('Monster info').line(`${monsters.length} / number of monsters`)
  for (const monster of monsters) writeThing(monster, monster.damage, LIMITS.damage)
  out.line('Hero info').line(`${heroes.length} / number of heroes`)
  for (const hero of heroes) writeThing(hero, hero.health, LIMITS.health)
  if (renamed.size > 0) {
    target.warnings.push(`Some names would not read back, so it has ${listed([...renamed])}`)
  }
  if (clamped.length > 0) {
    target.warnings.push(`The Terrain format has the classic ranges, so ${listed(clamped)}`)
  }
  return out.finish()
}

/** Reading collapses white space, and takes a slash after it for a comment. */
function readableName(name: string): string {
  const spaced = replaceUnprintable(name, ' ').replace(/[\s\u200b]+/g, ' ')
  return spaced.trim().replace(/(^| )\//g, '$1_') || 'Unnamed'
}

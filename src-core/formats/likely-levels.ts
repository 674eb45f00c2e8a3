import { fileExtension } from './file-name'
import { READABLE_FORMATS } from './formats'
import { PROJECT_FILE } from './project/name'

/** With those of so_long and Pac-Man. */
const KNOWN = [...READABLE_FORMATS.flatMap(({ extensions }) => extensions), 'ber', 'lay']
/** Beside other levels, these are more often a note, or a tileset or an earlier result. */
const DOUBTFUL = ['txt', 'json']
const MORE_DOUBTFUL = ['png', 'csv', 'tsv']
/** What lies beside levels, and is never one. */
const NO_LEVEL =
  /^(?:md|html?|pdf|svg|jpe?g|gif|m?js|py|sh|ts[xj]|t[xj]|zip|tiled-\w+|world|bak|ini|db)$/

/** 0 for the likeliest. */
function rankOf(name: string): number {
  const extension = fileExtension(name)
  if (!KNOWN.includes(extension)) return 3
  return MORE_DOUBTFUL.includes(extension) ? 2 : DOUBTFUL.includes(extension) ? 1 : 0
}

/** Of a folder's files, those to take as its levels, and those that might have been. */
export function likeliestLevels(all: readonly string[]): { taken: string[]; skipped: string[] } {
  const names = all.filter((name) => name !== PROJECT_FILE && !NO_LEVEL.test(fileExtension(name)))
  const best = names.reduce((least, name) => Math.min(least, rankOf(name)), Infinity)
  return {
    taken: names.filter((name) => rankOf(name) === best),
    skipped: names.filter((name) => rankOf(name) > best),
  }
}

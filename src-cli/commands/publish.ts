import type { Command } from 'commander'
import { TimeLimit } from '#core/analysis/time-limit'
import { inFile } from '#core/formats/guards'
import { isGameFile, readGameFile } from '#core/formats/index'
import { nameOfEntry, placeInGame, type GameDetails, type GameLevel } from '#core/game/game'
import { InputError } from '#core/input-error'
import { LIMITS, nameProblem } from '#core/limits'
import { gameLevelOf, storyOf, type PreparedLevel } from '#core/publish/game-data'
import { writePage, zipPage } from '#core/publish/page'
import { findCarryings, prepareLevel } from '#core/publish/prepare'
import { usualSeconds } from '#core/publish/time-shares'
import { counted } from '#core/wording'
import { jsonOption, seconds, secondsLeftOf, wholeNumber } from '../arguments'
import {
  addLevelOptions,
  ALL_LEVELS,
  fileNameOf,
  loadReading,
  openInput,
  picksLevel,
  placeOf,
  printWarnings,
  wholeLevelsIn,
  type LevelOptions,
} from '../input'
import { levelPaths } from '../level-paths'
import { checkOut, writeOutput } from '../output'
import { printJson, printNote, printWarning, showStatus } from '../terminal'

interface Options extends LevelOptions {
  title?: string
  fog?: boolean
  seed?: number
  seconds?: number
  playtest?: boolean
  json?: boolean
}

export function register(program: Command): void {
  addLevelOptions(program.command('publish'))
    .description('write one HTML file that plays a game, or levels in order, offline')
    .usage('[options] <game or level...> <out.html>')
    .argument(
      '<files...>',
      'a game, or levels or folders of them, and last the page to write: .html, .zip for itch.io, or - for standard output',
    )
    .option('--title <title>', "the game's title (default: its own, or the first level's name)")
    .option('--fog', 'hide what the hero has not seen')
    .option('--seed <seed>', 'the same rolls and moves in every play', wholeNumber(LIMITS.seed))
    .option('--playtest', 'offer play codes in a game, as levels always do')
    .option(
      '--seconds <seconds>',
      'how long to search in all (default: 6 a level, at most 60)',
      seconds,
    )
    .addOption(jsonOption())
    .action(publish)
}

interface Entry extends GameLevel {
  readonly path: string
  /** Where its file has several. */
  readonly label?: string
}

/** A game file that is named alone is published whole, unless `--level` picks from it. */
async function load(
  paths: string[],
  options: Options,
): Promise<{ game?: GameDetails; entries: Entry[] }> {
  const entries: Entry[] = []
  for (const path of paths) {
    const input = await openInput(path, options)
    if (picksLevel(options) || !isGameFile(input.content)) {
      const isAll = options.level === ALL_LEVELS
      const levels = isAll ? await wholeLevelsIn(input) : [(await loadReading(input)).level]
      for (const [index, level] of levels.entries()) {
        const label = levels.length > 1 ? placeInGame(index, level.name) : undefined
        entries.push({ path, label, level, intro: '' })
      }
      continue
    }
    if (paths.length > 1)
      throw new InputError(
        `${path} is a whole game; publish it alone, or pick one of its levels with --level`,
      )
    const { game, warnings } = readGameFile(input.content, fileNameOf(path))
    printWarnings(path, warnings)
    if (game.levels.length === 0) throw new InputError(`${path} has no level`)
    game.levels.forEach((entry, index) => {
      const label = placeInGame(index, nameOfEntry(entry))
      if (!entry.level) throw new InputError(`${placeOf(path, label)}: ${entry.problem}`)
      entries.push({ ...entry, path, label })
    })
    return { game, entries }
  }
  return { entries }
}

async function publish(files: string[], options: Options): Promise<void> {
  const out = files.at(-1)!
  // A forgotten OUT must not cost the last level.
  if (!/\.(html?|zip)$/i.test(out) && out !== '-') {
    throw new InputError(
      `${out} does not end in .html or .zip; name the levels, and then the page to write`,
    )
  }
  const paths = await levelPaths(files.slice(0, -1))
  if (paths.length === 0) throw new InputError(`name at least one level before ${out}`)
  if (options.json && out === '-')
    throw new InputError('--json and the page cannot share standard output')
  const problem = nameProblem('the title', options.title ?? '')
  if (problem) throw new InputError(problem)
  await checkOut(out)

  const { game, entries } = await load(paths, options)
  const limit = new TimeLimit(secondsLeftOf(options.seconds ?? usualSeconds(entries.length)))
  if (game?.carry.length) showStatus('finding what can be carried into each level')
  const carryings = findCarryings(
    entries.map(({ level }) => level),
    game?.carry ?? [],
    limit.left / 2,
  )
  const levels: PreparedLevel[] = []
  for (const { path, label, level, intro } of entries) {
    showStatus(`finding the par of level ${levels.length + 1} of ${entries.length}`)
    const seconds = limit.shareOf(entries.length - levels.length)
    const asked = { seconds, carrying: carryings[levels.length] }
    const place = label ? placeOf(path, label) : fileNameOf(path)
    const prepared = inFile(place, () => prepareLevel(level, asked))
    printWarnings(
      path,
      prepared.warnings.map((message) => ({ message })),
      label,
    )
    levels.push({ ...prepared, intro })
  }
  const { title = game?.title ?? levels[0].packed.name, fog = false, seed, playtest } = options
  const { default: runtime } = await import('virtual:game-runtime')
  const { bytes: page, warnings } = writePage(
    { title, fog, seed, playtest, story: game && storyOf(game), levels: levels.map(gameLevelOf) },
    runtime,
  )
  const bytes = /\.zip$/i.test(out) ? zipPage(page) : page
  warnings.forEach(printWarning)
  await writeOutput(out, bytes)

  if (options.json) {
    const results = levels.map(({ packed: { name }, winnable, par }, at) => ({
      file: entries[at].path,
      name,
      winnable,
      par,
    }))
    printJson({ file: out, bytes: bytes.length, levels: results })
  } else if (out !== '-')
    printNote(
      `Wrote ${out}: ${counted(levels.length, 'level')}, ${Math.ceil(bytes.length / 1000)} KB`,
    )
}

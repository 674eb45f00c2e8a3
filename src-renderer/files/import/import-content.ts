import {
  ChoiceError,
  isGuess,
  type Choices,
  type Reading,
  type Warning,
} from '#core/formats/reading'
import type { GameReading } from '#core/formats/index'
import { placeInGame, type StoredGame } from '#core/game/game'
import { InputError } from '#core/input-error'
import { ProjectDraft } from '../maps/project-draft'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import type { ImportOptions } from '../file-state'
import { showProblem } from '../problems'
import { readContent, type Content } from '../work/level-jobs'
import { withProgress } from '../work/tasks'
import ImportDialog from './ImportDialog.vue'
import { recallLegend, rememberLegend } from './remembered-legends'

export interface Import {
  reading: Reading
  options: ImportOptions
  /** The user overruled a guess, which is more than picking one of several levels or layers. */
  isCorrected?: boolean
  /** The user asked for all the file's levels, each read as this one was. */
  wantsAll?: boolean
}

const MOST_REMARKS = 10

const tryReading = (content: Content, options: ImportOptions) =>
  withProgress(`Opening ${content.name}`, (control) =>
    readContent(content, options, control).catch((error) => {
      if (!(error instanceof InputError)) throw error
      return error
    }),
  )

const choicesIn = (outcome: Reading | InputError): Choices =>
  'choices' in outcome ? outcome.choices : {}

/** Reads a level, and asks the user wherever that takes a guess. Gives undefined if canceled. */
export async function importContent(content: Content): Promise<Import | undefined> {
  const guess = await tryReading(content, {})
  if (!guess) return
  if (guess instanceof ChoiceError) return preview(content, guess)
  if (guess instanceof InputError) throw guess
  const hasOwnLegend = guess.warnings.some(({ option }) => option) && recallLegend(guess.choices)
  if (isGuess(guess) || hasOwnLegend) return preview(content, guess)
  showWarnings(content.name, guess)
  return { reading: guess, options: {} }
}

/** Shows the preview whether or not there is a guess, starting from `earlier` choices if any. */
export async function previewContent(content: Content, earlier: ImportOptions = {}) {
  const guess = await tryReading(content, {})
  return guess && preview(content, guess, { earlier, offersFormats: true })
}

async function preview(
  content: Content,
  guess: Reading | InputError,
  { earlier = {} as ImportOptions, offersFormats = false } = {},
): Promise<Import | undefined> {
  const isFresh = Object.keys(earlier).length === 0
  const draft = content.file && choicesIn(guess).layers && (await ProjectDraft.of(content.file))
  const recalled = isFresh && !draft?.exists ? recallLegend(choicesIn(guess)) : undefined
  const start = recalled ? { legend: recalled.legend } : earlier
  const first = isFresh && !recalled ? guess : await tryReading(content, start)
  if (!first) return
  const props = { content, start, first, recalled: recalled?.from, offersFormats, draft }
  const chosen = await openDialog<Import>(ImportDialog, props)
  if (!chosen) return
  await draft?.save().catch(showProblem(`Could not save ${draft.file.name}`))

  const { invert, layer, legend = [], wall, crop, cellPixels, wallColors } = chosen.options
  const isNewLegend = legend.length > 0 && legend !== start.legend
  if (isNewLegend) rememberLegend(content.name, legend, chosen.reading.choices, choicesIn(guess))
  const changesLayer = layer !== undefined && !(guess instanceof ChoiceError)
  const setsMore = (wall ?? crop ?? cellPixels ?? wallColors) !== undefined
  return { ...chosen, isCorrected: invert || isNewLegend || changesLayer || setsMore }
}

export function remarksOn(
  reading: Reading | GameReading<StoredGame>,
  notes: readonly string[] = [],
): Warning[] {
  const levels = 'game' in reading ? reading.game.levels : []
  const damage = levels.flatMap((entry, index) =>
    entry.level
      ? []
      : `${placeInGame(index, entry.name)} is damaged, and is kept as text: ${entry.problem}`,
  )
  const remarks = [...damage.slice(0, MOST_REMARKS), ...notes.slice(0, MOST_REMARKS)]
  return [...remarks.map((message) => ({ message })), ...reading.warnings]
}

export function showWarnings(name: string, { warnings }: Pick<Reading, 'warnings'>): void {
  const details = warnings.map(({ message }) => message)
  const tone = warnings.every(({ isRoutine }) => isRoutine) ? 'info' : 'warning'
  if (details.length > 0) notify({ tone, message: `Opened ${name}`, details })
}

import type { ChosenFile, SaveChoice } from '#core/host/host'
import { host } from '../workspace/host'
import { ask } from '../ui/ask'
import { tabOf } from './file-state'
import { checkFile } from './outside-changes'
import { copySources, wouldLoseSource, type Rewrite } from './sources'

export const askForAnotherName = ({ name }: ChosenFile) =>
  ask({
    title: `${name} was not replaced`,
    message: 'A tab was imported from it, and it holds things that would be lost.',
    answers: ['Choose Another Name…'],
  })

const askForClick = ({ suggestedName }: SaveChoice) =>
  ask({
    title: `${suggestedName} is ready`,
    message: 'Choose where to save it.',
    answers: ['Save…'],
  })

/**
 * Asks where to write. A browser empties that file at once, so there the bytes must be at hand.
 * An imported file is refused, unless `rewrite` keeps all of it.
 */
export async function chooseTarget(
  choice: SaveChoice,
  rewrite?: Rewrite,
): Promise<ChosenFile | null> {
  const copies = host.desktop ? undefined : await copySources(choice.type)
  if (!host.mayShowFileDialog() && !(await askForClick(choice))) return null
  const file = await host.chooseFileToSave(choice)
  if (!file) return null
  const copy = copies?.get(file.id)
  if (copy) await host.writeFile(file.id, copy)
  const tab = copy && tabOf(file)
  // It may have seen the file empty.
  if (tab) void checkFile(tab)
  if (!(await wouldLoseSource(file, rewrite, copy))) return file
  return (await askForAnotherName(file)) ? chooseTarget(choice, rewrite) : null
}

/** Asks first where that harms no file, so that nobody waits for a dialog. */
export async function chooseAndMake<Made>(
  choice: SaveChoice,
  make: (name: string) => Promise<Made | undefined>,
  rewrite?: Rewrite,
): Promise<{ file: ChosenFile; made: Made } | undefined> {
  if (host.desktop) {
    const file = await chooseTarget(choice, rewrite)
    const made = file && (await make(file.name))
    return made ? { file, made } : undefined
  }
  const made = await make(choice.suggestedName)
  const file = made && (await chooseTarget(choice, rewrite))
  return file ? { file, made } : undefined
}

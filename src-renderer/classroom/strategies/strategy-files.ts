import type { ChosenFile } from '#core/host/host'
import { InputError } from '#core/input-error'
import { isStrategyName, readStrategy, STRATEGY_EXTENSIONS } from '#core/strategies/read-strategy'
import { useDocuments } from '../../workspace/documents/documents-store'
import { createQueue } from '../../workspace/background/queue'
import { chooseTarget } from '../../files/choose-target'
import { problemOf, showProblem } from '../../files/problems'
import { host } from '../../workspace/host'
import { announce, notify } from '../../ui/notices'
import { refreshRows } from './in-players'
import { isEdited, newStrategy, useShelf, type Strategy } from './shelf'
import { runStrategy, strategyRunOf } from './strategy-run'

const LOOK_MILLISECONDS = 500

/** Takes a file's code. Edits that were never saved stay on the shelf as a copy. */
async function read(strategy: Strategy, file: ChosenFile): Promise<void> {
  const shelf = useShelf()
  const { bytes, version } = await host.readFile(file.id)
  strategy.link = { file, version }
  const code = readStrategy(bytes, file.name)
  const origin = { code, location: file.location }
  if (code === strategy.origin?.code) return void shelf.put(strategy, { origin })
  if (strategy.origin && isEdited(strategy) && code !== strategy.code) {
    const name = strategy.name.replace(/(\.\w+)?$/, ' (edited)$1')
    const copy = shelf.put(newStrategy({ name, code: strategy.code, fog: strategy.fog }))
    const message = `${file.name} changed on disk. Your edits here are kept as ${copy.name}.`
    notify({ tone: 'warning', message })
  }
  shelf.put(strategy, { code, origin })
  refreshRows(strategy)
}

/** Shows its code, and runs nothing. */
export async function openStrategy(file: ChosenFile): Promise<void> {
  if (!isStrategyName(file.name)) {
    throw new InputError(`${file.name}: the window runs only JavaScript files (.js)`)
  }
  const shelf = useShelf()
  await shelf.loading
  // A browser tells only a file's name, which many files share.
  const code = host.desktop ? null : readStrategy((await host.readFile(file.id)).bytes, file.name)
  const wasRead = ({ link, origin, code: kept }: Strategy) =>
    !link && origin?.location === file.location && (code === null || code === kept)
  const strategy =
    shelf.all.find(({ link }) => link?.file.id === file.id) ??
    shelf.all.find(wasRead) ??
    newStrategy({ name: file.name, code: '' })
  await read(strategy, file)
  shelf.choose(strategy)
  followFiles()
}

export async function saveStrategy(strategy: Strategy, { asNew = false } = {}): Promise<void> {
  const { link } = strategy
  const type = { name: 'JavaScript', extensions: STRATEGY_EXTENSIONS }
  const suggestedName = strategy.name.split('/').at(-1)!
  const choice = { title: 'Save Strategy', suggestedName, type, insistOnType: true }
  await inTurn(async () => {
    // In turn too, or a file that a browser has just emptied would be reloaded.
    const file = link && !asNew ? link.file : await chooseTarget(choice)
    if (!file) return
    const { code } = strategy
    const expected = link && !asNew ? strategy.link!.version : undefined
    const result = await host.writeFile(file.id, new TextEncoder().encode(code), expected)
    if (!result.written) throw new InputError('it was changed by another program meanwhile')
    useShelf().put(strategy, {
      name: file.name,
      ...(!result.isDownload && {
        origin: { code, location: file.location },
        link: { file, version: result.version },
      }),
    })
    refreshRows(strategy)
    followFiles()
    announce(`Saved ${file.name}`)
  }).catch(showProblem(`Could not save ${suggestedName}`))
}

/** A save must not be taken for a change from outside. */
const inTurn = createQueue()

async function reloadIfChanged(strategy: Strategy): Promise<void> {
  const { link, code } = strategy
  if (!link) return
  // An editor may take the file away for a moment as it saves.
  const version = await host.fileVersion(link.file.id).catch(() => undefined)
  if (version === undefined || version === link.version) return
  if (version === null) return void (strategy.link = { ...link, version })
  try {
    await read(strategy, link.file)
  } catch (error) {
    strategy.link = { ...link, version }
    return notify({ tone: 'warning', message: `Not reloaded: ${problemOf(error)}` })
  }
  if (strategy.code === code) return
  announce(`${link.file.name} was reloaded`)
  const { active } = useDocuments()
  if (active && strategyRunOf(active)?.strategy === strategy) void runStrategy(active, strategy)
}

let isFollowing = false

/** By looking, which a browser can do too. */
function followFiles(): void {
  if (isFollowing) return
  isFollowing = true
  const look = () =>
    inTurn(async () => {
      for (const strategy of useShelf().all) await reloadIfChanged(strategy)
    }).finally(() => setTimeout(look, LOOK_MILLISECONDS))
  void look()
}

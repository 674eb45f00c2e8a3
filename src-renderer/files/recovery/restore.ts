import { gameFromData } from '#core/game/game-data'
import type { ChosenFile } from '#core/host/host'
import { levelFromData } from '#core/level/level-data'
import { counted } from '#core/wording'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { host } from '../../workspace/host'
import { notify } from '../../ui/notices'
import { fileState, readOptionsOf, setOrigin } from '../file-state'
import { openLevel, reopenFile } from '../open'
import { openGame } from '../open-game'
import { showProblems, type Failure } from '../problems'
import { FileWorker } from '../work/file-worker'
import { withProgress } from '../work/tasks'
import { baselineKey, isAttachmentKey, restoreBaseline, restoreCases } from './attachments'
import { isGameJournal } from './game-journal-format'
import type { Damage } from './journal-format'
import { isLevelKey, storedSession } from './stored-session'
import { parseDetails, UNKNOWN_DETAILS, type TabDetails } from './tab-details'

interface Tab extends TabDetails {
  key: string
  file: ChosenFile | null
}

/** What there is to tell once all tabs have been tried. */
interface Report {
  recovered: string[]
  lost: string[]
  unopened: Failure[]
}

const nameOf = (tab: Tab) => tab.title ?? tab.file?.name ?? 'A level without a file'

/** Brings back the last session's tabs. Gives false if there has been no session. */
export async function restoreSession(): Promise<boolean> {
  const stored = await storedSession()
  const tabs: Tab[] = (stored.tabs ?? []).map((tab) => ({ ...tab, ...parseDetails(tab.details) }))
  const unlisted = stored.journals.filter(
    (key) => isLevelKey(key) && !tabs.some((tab) => tab.key === key),
  )
  tabs.push(...unlisted.map((key) => ({ ...UNKNOWN_DETAILS, key, file: null })))

  const documents = useDocuments()
  const report: Report = { recovered: [], lost: [], unopened: [] }
  const spare = new Set(stored.journals.filter(isAttachmentKey))
  let active: LevelDocument | undefined
  for (const tab of tabs) {
    const first = await restoreTab(tab, stored.journals.includes(tab.key), report)
    if (!first) continue
    const document = first.game?.documents[tab.shownLevel ?? 0] ?? first
    document.game?.show(document)
    document.state.view = tab.view
    if (tab.active) active = document
    const attach = (key: string, what: string, restoring: Promise<void>) =>
      restoring.then(
        () => spare.delete(key),
        () => report.lost.push(`${nameOf(tab)}: ${what} cannot be read.`),
      )
    const { baseline, cases } = tab
    if (baseline) {
      await attach(
        baselineKey(baseline),
        'its pinned baseline',
        restoreBaseline(document, baseline),
      )
    }
    const state = fileState(document)
    state.source ??= tab.source
    // A file that was read anew has given its own.
    if (cases && !state.cases && (state.origin?.version ?? null) === tab.version) {
      await attach(cases, "its Walk file's answers", restoreCases(document, cases))
    }
  }
  await Promise.allSettled([...spare].map((key) => host.removeJournal(key)))
  if (active && documents.all.includes(active)) documents.active = active
  show(report)
  return stored.tabs !== null || documents.all.length > 0
}

function show({ recovered, lost, unopened }: Report): void {
  showProblems('Could not reopen', unopened)
  if (recovered.length > 0) {
    const cause = host.desktop ? 'Mazewright did not close properly. ' : ''
    const message = `${cause}Your unsaved work was recovered:`
    notify({ tone: 'warning', message, details: recovered })
  }
  if (lost.length > 0) {
    notify({ tone: 'error', message: 'Some work could not be recovered:', details: lost })
  }
}

async function restoreTab(tab: Tab, hasJournal: boolean, report: Report) {
  // A browser may not read a file unasked, so there a saved tab comes from its journal too.
  const file = host.desktop && tab.file
  const reopen = async (file: ChosenFile) =>
    reopenFile(file, tab.shownLevel === undefined ? readOptionsOf(tab) : 'game', tab.version).catch(
      (error) => void report.unopened.push({ name: file.name, error }),
    )

  if (file && !tab.unsaved) {
    const failures = report.unopened.length
    const document = await reopen(file)
    if (!hasJournal) return document
    // If the file is ruined, the journal is the last good copy.
    if (report.unopened.length > failures) return fromJournal({ ...tab, unsaved: true }, report)
    await host.removeJournal(tab.key)
    return document
  }
  if (hasJournal) {
    const document = await fromJournal(tab, report)
    if (document) return document
  } else report.lost.push(`${nameOf(tab)}: ${lossOf(tab)}, because its recovery file is missing.`)
  return file ? reopen(file) : undefined
}

const lossOf = ({ file, unsaved }: Tab) =>
  file && unsaved ? 'all changes since it was saved are lost' : 'the tab is lost'

function describeDamage({ kept, lost }: Damage): string {
  if (kept === 0) return 'none of the changes in its recovery file could be read'
  return `it is back as it was after ${counted(kept, 'recorded change')}, and at least ${lost} more could not be read`
}

/** If the user cancels, the journal stays for the next start. */
async function fromJournal(tab: Tab, report: Report) {
  const { key, file, unsaved, version, imported } = tab
  const tellOfLoss = async (loss: string) => {
    const copy = await host.copyJournalAside(key).catch(() => null)
    const place = copy ? ` The damaged file is kept as ${copy}` : ''
    report.lost.push(`${nameOf(tab)}: ${loss}.${place}`)
    return copy !== null
  }
  const replayed = await withProgress('Recovering unsaved work', async ({ signal }) => {
    const bytes = await host.readJournal(key)
    return isGameJournal(bytes)
      ? new FileWorker().runOnce((jobs) => jobs.replayGameJournal(bytes), signal)
      : new FileWorker().runOnce((jobs) => jobs.replayJournal(bytes), signal)
  }).catch(async (error: Error) => {
    const loss = `${lossOf(tab)}, because its recovery file cannot be read (${error.message})`
    if (await tellOfLoss(loss)) await host.removeJournal(key)
  })
  if (!replayed) return
  const { damage } = replayed
  const isCopied = damage && (await tellOfLoss(describeDamage(damage)))

  const document =
    'game' in replayed
      ? openGame(gameFromData(replayed.game))
      : openLevel(levelFromData(replayed.data))
  // A damaged journal that could not be copied is left as it is, and the tab starts a new one.
  if (!damage || isCopied) fileState(document).key = key
  const state = unsaved || damage ? null : document.tab.history.state
  if (file || state === null) setOrigin(document, file && { file, version, imported, state })
  if (!damage && unsaved) report.recovered.push(document.title)
  return document
}

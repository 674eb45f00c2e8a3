// The editor handles strangers' files, so nothing it sends is trusted.
import { z } from 'zod'
import type { Calls } from '#core/host/bridge'
import type { Menu } from '#core/host/menu'
import { JOURNAL_KEY } from '../storage/journals'

const none = z.tuple([])
const id = z.uuid()
const key = z.string().regex(JOURNAL_KEY)
const text = z.string()
const bytes = z.instanceof(Uint8Array)

const saveChoice = z.object({
  title: text,
  suggestedName: text,
  type: z.object({ name: text, extensions: z.array(text.regex(/^[a-z]+$/)).min(1) }),
  insistOnType: z.boolean().optional(),
  besideId: id.optional(),
})

const companionName = text.regex(/^[^\\/:\0]+\.png$/)

const menuCommand = z.object({
  id: text,
  label: text,
  enabled: z.boolean(),
  checked: z.boolean().optional(),
  accelerator: text.optional(),
})

const menu: z.ZodType<Menu> = z.lazy(() =>
  z.object({ label: text, items: z.array(z.union([z.literal('separator'), menuCommand, menu])) }),
)

export const sessionTabsSchema = z.array(z.object({ key, file: text.nullable(), details: text }))

export const ARGUMENTS: { [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  chooseFilesToOpen: none,
  chooseFileToSave: z.tuple([saveChoice]),
  readFile: z.tuple([id]),
  readLinkedFile: z.tuple([id, text]),
  writeFile: z.tuple([id, bytes, text.nullish()]),
  writeCompanion: z.tuple([id, companionName, bytes]),
  writeChunk: z.tuple([id, bytes]),
  endStream: z.tuple([id, z.enum(['keep', 'discard'])]),
  setUnsaved: z.tuple([z.boolean()]),
  readClipboard: none,
  writeClipboard: z.tuple([text]),
  logError: z.tuple([text]),
  setMenus: z.tuple([z.array(menu)]),
  setAppearance: z.tuple([
    z.object({ theme: z.enum(['system', 'light', 'dark']), zoom: z.number().min(0.25).max(5) }),
  ]),
  setShownFile: z.tuple([id.nullable()]),
  guardClosing: none,
  closeWindow: none,
  showErrorLog: none,
  takeRequestedFiles: none,
  recentFiles: none,
  addRecentFile: z.tuple([id]),
  clearRecentFiles: none,
  fileVersion: z.tuple([id]),
  chooseFolder: none,
  listFolder: z.tuple([id, z.int().min(0).max(2)]),
  readProjectFiles: z.tuple([id]),
  projectFile: z.tuple([id]),
  projectMaps: z.tuple([id]),
  linkedLevel: z.tuple([id, text]),
  watchFiles: z.tuple([z.array(id)]),
  loadSession: none,
  saveSession: z.tuple([sessionTabsSchema]),
  readJournal: z.tuple([key]),
  stageJournal: z.tuple([key, z.int().min(0), bytes]),
  writeJournal: z.tuple([key, z.enum(['replace', 'append'])]),
  removeJournal: z.tuple([key]),
  copyJournalAside: z.tuple([key]),
}

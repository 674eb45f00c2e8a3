import type { ReadOptions } from '../formats/reading'
import type { Menu } from './menu'

/** A file that the user chose. The editor names it by `id`; only the host knows paths. */
export interface ChosenFile {
  /** The same file has the same id for as long as the app runs. */
  id: string
  name: string
  /** For showing to the user. */
  location: string
}

/** Changes whenever a file's bytes do. Null stands for no file. */
export type FileVersion = string | null

export interface SaveChoice {
  title: string
  suggestedName: string
  /** The first extension is added to a name that has none. */
  type: { name: string; extensions: string[] }
  /** Adds it to a name with a foreign extension as well. */
  insistOnType?: boolean
  /** The dialog starts in this file's folder. */
  besideId?: string
}

/** A page never learns whether a download arrived. */
export type WriteResult =
  { written: true; version: FileVersion; isDownload?: boolean } | { written: false }

export interface Appearance {
  theme: 'system' | 'light' | 'dark'
  zoom: number
}

/** What every host does. A call that fails for a reason the user can mend throws an InputError. */
export interface HostCalls extends SessionCalls {
  chooseFilesToOpen(): Promise<ChosenFile[]>
  /** A browser's dialog empties the file as it returns. */
  chooseFileToSave(choice: SaveChoice): Promise<ChosenFile | null>
  readFile(id: string): Promise<{ bytes: Uint8Array; version: FileVersion }>
  /** Undefined where the host cannot look, as in a browser without leave to. */
  fileVersion(id: string): Promise<FileVersion | undefined>
  readLinkedFile(id: string, link: string): Promise<Uint8Array>
  /** With `expected`, a file that someone else has changed since that version is left alone. */
  writeFile(id: string, bytes: Uint8Array, expected?: FileVersion): Promise<WriteResult>
  /** Writes a picture or tileset that an exported file needs beside it. */
  writeCompanion(id: string, name: string, bytes: Uint8Array): Promise<void>
  /** Adds to a file that is written piece by piece, and appears only at `endStream`. */
  writeChunk(id: string, chunk: Uint8Array): Promise<void>
  endStream(id: string, outcome: 'keep' | 'discard'): Promise<void>
  setUnsaved(unsaved: boolean): Promise<void>
  readClipboard(): Promise<string>
  writeClipboard(text: string): Promise<void>
  logError(text: string): Promise<void>
}

/** The host keeps `details` for the editor without looking into them. */
export interface SessionTab<File> {
  key: string
  file: File | null
  details: string
}

export interface StoredSession {
  /** Null at the very first start. */
  tabs: SessionTab<ChosenFile>[] | null
  /** The keys of the tabs that have a journal. */
  journals: string[]
}

/** Keeps the tabs and their unsaved work from one start to the next. */
export interface SessionCalls {
  loadSession(): Promise<StoredSession>
  saveSession(tabs: SessionTab<string>[]): Promise<void>
  readJournal(key: string): Promise<Uint8Array>
  /** Hands over what `writeJournal` is to write, in parts numbered from 0. */
  stageJournal(key: string, part: number, bytes: Uint8Array): Promise<void>
  writeJournal(key: string, mode: 'replace' | 'append'): Promise<void>
  removeJournal(key: string): Promise<void>
  /** Keeps a copy of a damaged journal, and says where. */
  copyJournalAside(key: string): Promise<string>
}

/** What only the desktop app does. */
export interface DesktopCalls {
  setMenus(menus: Menu[]): Promise<void>
  setAppearance(appearance: Appearance): Promise<void>
  /** The file that the window stands for, which macOS shows in the title bar. */
  setShownFile(id: string | null): Promise<void>
  /** From now on the window asks with `closeRequested`, and waits for `closeWindow`. */
  guardClosing(): Promise<void>
  closeWindow(): Promise<void>
  showErrorLog(): Promise<void>
  /** The files named on a command line since the last call. */
  takeRequestedFiles(): Promise<ChosenFile[]>
  recentFiles(): Promise<ChosenFile[]>
  addRecentFile(id: string): Promise<void>
  clearRecentFiles(): Promise<void>
  chooseFolder(): Promise<ChosenFile | null>
  /** Its files as they are now, `depth` folders down. Each is named by its path within. */
  listFolder(id: string, depth: number): Promise<ChosenFile[]>
  /** Those nearest to a file, which say how it is read. */
  readProjectFiles(id: string): Promise<Pick<ReadOptions, 'project' | 'tiledProject'>>
  /** The mazewright.json that applies to a map, or where one would go. */
  projectFile(id: string): Promise<ChosenFile>
  /** The Tiled and LDtk maps of a map's project or, without one, of its folder. */
  projectMaps(id: string): Promise<ChosenFile[]>
  /** The file of one of an LDtk project's levels, to write to. */
  linkedLevel(id: string, link: string): Promise<ChosenFile>
  watchFiles(ids: string[]): Promise<void>
}

export interface DesktopEvents {
  command: [id: string]
  filesRequested: []
  fileTouched: [id: string]
  /** One of the files that this one was read with, or of its project. */
  linkTouched: [id: string]
  closeRequested: []
  unexpectedError: [message: string]
}

export interface Desktop extends DesktopCalls {
  on<Name extends keyof DesktopEvents>(
    name: Name,
    listener: (...args: DesktopEvents[Name]) => void,
  ): void
}

/** All that stands between the editor and its surroundings. */
export interface Host extends HostCalls {
  /** Null in a browser. */
  readonly desktop: Desktop | null
  adoptDroppedFile(file: File): Promise<ChosenFile>
  /** A browser shows a dialog only just after a click or a key. */
  mayShowFileDialog(): boolean
  /** A browser's leave to read a file ends with the page. It can be asked for just after a click. */
  mayRead(id: string, options?: { asks: boolean }): Promise<boolean>
}

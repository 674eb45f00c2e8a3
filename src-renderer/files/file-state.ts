import { shallowReactive } from 'vue'
import { fileExtension } from '#core/formats/file-name'
import type { ChoiceOption, FormatId, ReadOptions, WalkCase } from '#core/formats/index'
import type { ChosenFile, FileVersion } from '#core/host/host'
import { useDocuments } from '../workspace/documents/documents-store'
import { createQueue } from '../workspace/background/queue'
import type { LevelDocument } from '../workspace/documents/level-document'
import { perTab } from '../workspace/documents/per-document'
import { afterWork } from '../workspace/documents/under-way'

export type ImportOptions = Pick<ReadOptions, Exclude<ChoiceOption, 'legend'>> & {
  legend?: readonly string[]
}

/** The file that a tab was read from, or last saved to. */
export interface Origin {
  file: ChosenFile
  version: FileVersion
  /** The `history.state` that this version holds, if any does. */
  state: number | null
  /** How it was read, if it is in another format. Save never writes to such a file. */
  imported: ImportOptions | null
  /** The user corrected how it was read, which is work that no file holds. */
  isCorrected?: boolean
}

/** The file that a tab was imported from, which may hold more than the level does. */
export interface Source {
  /** It has no id if the tab was saved under another name before the last start. */
  file: Pick<ChosenFile, 'name' | 'location'> & { id?: string }
  options: ImportOptions
}

export type OutsideChange = { kind: 'deleted' } | { kind: 'changed'; problem?: string }

/** What a tab knows of files. It is reactive. */
export const fileState = perTab((tab) =>
  shallowReactive({
    /** Names the tab from one start to the next. */
    key: tab.id,
    origin: null as Origin | null,
    /** It outlasts saving the tab as a level file. */
    source: undefined as Source | undefined,
    /** Set while a browser has no leave to look at the file. */
    isUnchecked: false,
    /** What has happened to the file behind the tab's back, and waits for the user's answer. */
    outsideChange: null as OutsideChange | null,
    /** The `history.state` last handed to a browser as a download, which may not have arrived. */
    downloadedState: undefined as number | null | undefined,
    /** Settles when the latest request to close the tab has been granted or refused. */
    closing: undefined as Promise<void> | undefined,
    /** All the cases of the Walk file that the tab came from. */
    cases: undefined as readonly WalkCase[] | undefined,
  }),
)

export function setOrigin(document: LevelDocument, origin: Origin | null): void {
  Object.assign(fileState(document), { origin, outsideChange: null, isUnchecked: false })
  const isForeign = origin?.imported && fileExtension(origin.file.name) !== 'mazewright'
  if (isForeign) fileState(document).source = { file: origin.file, options: origin.imported! }
  document.tab.state.fileName = origin?.file.name ?? null
  document.tab.state.savedState = origin && !origin.isCorrected ? origin.state : null
}

/** The file no longer holds what the tab does, so the tab may be the last copy: it is unsaved. */
export function noteOutsideChange(document: LevelDocument, change: OutsideChange): void {
  fileState(document).outsideChange = change
  document.tab.state.savedState = null
}

export const importedAs = (format: FormatId, options: ImportOptions): ImportOptions | null =>
  format === 'level' && !options.invert ? null : options

/** To read a file again. What is left of a garbled level file must not pass for a text maze. */
export const readOptionsOf = ({ imported }: Pick<Origin, 'imported'>): ImportOptions =>
  imported ?? { from: 'level' }

/** To read one level from its tab's file again. */
export const levelOptionsOf = (document: LevelDocument, origin: Origin): ImportOptions =>
  document.game ? { from: 'game', level: document.level.name } : readOptionsOf(origin)

export const tabOf = (file: ChosenFile): LevelDocument | undefined =>
  useDocuments().all.find((document) => fileState(document).origin?.file.id === file.id)

const queueOf = perTab(createQueue)

/** Runs `job` once the tab's earlier saves and reloads are over, so that none overtakes another. */
export const inTurn = <Result>(
  document: LevelDocument,
  job: () => Promise<Result>,
): Promise<Result> => queueOf(document)(job)

/** For what writes the level out, which must have every edit that was asked for before. */
export const afterEdits = <Result>(
  document: LevelDocument,
  job: () => Promise<Result>,
): Promise<Result> => inTurn(document, async () => afterWork(document, job))

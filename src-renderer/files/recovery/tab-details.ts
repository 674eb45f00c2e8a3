import * as z from 'zod/mini'
import { READABLE_FORMATS } from '#core/formats/index'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pinnedOf } from '../../workspace/documents/pinned-level'
import { fileState } from '../file-state'
import { casesKey } from './attachments'

const importOptions = z.object({
  from: z.optional(z.enum(READABLE_FORMATS.map(({ id }) => id))),
  invert: z.optional(z.boolean()),
  wall: z.optional(z.string()),
  legend: z.optional(z.readonly(z.array(z.string()))),
  layer: z.optional(z.string()),
  level: z.optional(z.union([z.string(), z.number()])),
  crop: z.optional(
    z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  ),
  cellPixels: z.optional(z.number()),
  wallColors: z.optional(z.readonly(z.array(z.string()))),
})

const schema = z.object({
  active: z.boolean(),
  unsaved: z.boolean(),
  view: z.nullable(z.object({ x: z.number(), y: z.number(), zoom: z.number() })),
  version: z.nullable(z.string()),
  imported: z.nullable(importOptions),
  /** To say which work was lost. */
  title: z.optional(z.string()),
  /** For a game: the place of the level that it shows. */
  shownLevel: z.optional(z.number()),
  baseline: z.optional(z.object({ id: z.string(), name: z.string() })),
  /** The key of their journal. */
  cases: z.optional(z.string()),
  source: z.optional(
    z.object({
      file: z.object({ name: z.string(), location: z.string() }),
      options: importOptions,
    }),
  ),
})

/** What is remembered of a tab besides its file and its journal. */
export type TabDetails = z.infer<typeof schema>

/** Where the details are lost, it is safest to take a journal for unsaved work. */
export const UNKNOWN_DETAILS: TabDetails = {
  active: false,
  unsaved: true,
  view: null,
  version: null,
  imported: {},
}

export function detailsOf(document: LevelDocument): TabDetails {
  const { origin, cases, source } = fileState(document)
  const pinned = pinnedOf(document).value
  return {
    active: document === useDocuments().active,
    unsaved: document.isUnsaved,
    view: document.state.view,
    version: origin?.version ?? null,
    imported: origin?.imported ?? null,
    title: document.title,
    shownLevel: document.game?.documents.indexOf(document),
    baseline: pinned ? { id: pinned.id, name: pinned.name } : undefined,
    cases: cases && casesKey(cases),
    source,
  }
}

export function parseDetails(text: string): TabDetails {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return UNKNOWN_DETAILS
  }
}

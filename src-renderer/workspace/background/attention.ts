import { createGlobalState, useDocumentVisibility } from '@vueuse/core'
import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'

const useVisibility = createGlobalState(() => useDocumentVisibility())

/** Work that nobody asked for is done only for the active tab of a window that can be seen. */
export const isInSight = (document: LevelDocument): boolean =>
  useDocuments().active === document && useVisibility().value === 'visible'

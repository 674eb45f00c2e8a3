import { shallowRef, type Component } from 'vue'

/** What the import dialog shows for a Tiled or LDtk map. The project feature sets it at the start. */
export const mapParts = shallowRef<{ MapPreview: Component; ObjectForm: Component }>()

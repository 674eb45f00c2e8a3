import { computed, shallowRef, type Component } from 'vue'

interface OpenDialog {
  id: number
  component: Component
  props: object
  close(result?: unknown): void
}

export const openDialogs = shallowRef<readonly OpenDialog[]>([])
export const hasOpenDialog = computed(() => openDialogs.value.length > 0)

let nextId = 0

/**
 * Shows a component built on `AppDialog` until it emits `close`, and gives what it emitted:
 * undefined when it was canceled.
 */
export function openDialog<Result = void>(
  component: Component,
  props: object = {},
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const id = nextId++
    const close = (result?: unknown) => {
      openDialogs.value = openDialogs.value.filter((dialog) => dialog.id !== id)
      resolve(result as Result | undefined)
    }
    openDialogs.value = [...openDialogs.value, { id, component, props, close }]
  })
}

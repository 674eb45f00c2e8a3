// What only Chromium's browsers have, and so TypeScript's own types leave out.

interface FileSystemHandle {
  queryPermission(options: { mode: 'read' | 'readwrite' }): Promise<PermissionState>
  requestPermission(options: { mode: 'read' | 'readwrite' }): Promise<PermissionState>
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>
}

interface Window {
  showDirectoryPicker?(): Promise<FileSystemDirectoryHandle>
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>
  showSaveFilePicker?(options: {
    suggestedName: string
    types: { description: string; accept: Record<string, string[]> }[]
    excludeAcceptAllOption?: boolean
    startIn?: FileSystemHandle
  }): Promise<FileSystemFileHandle>
}

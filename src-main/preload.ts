import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CHANNELS, type Bridge } from '#core/host/bridge'

/** Empty for a File that the page made up. Electron before 29 has no `webUtils`. */
const pathOf = (file: File): string =>
  webUtils ? webUtils.getPathForFile(file) : Reflect.get(File.prototype, 'path', file)

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke(CHANNELS.call, name, args),
  adoptDroppedFile: (file) => ipcRenderer.invoke(CHANNELS.drop, pathOf(file)),
  on(name, listener) {
    ipcRenderer.on(CHANNELS.event, (_event, sent, args: Parameters<typeof listener>) => {
      if (sent === name) listener(...args)
    })
  },
}

contextBridge.exposeInMainWorld('mazewrightBridge', bridge)

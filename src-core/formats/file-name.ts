const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? ''

/** The last part of a path, without its extension. */
export const fileStem = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/s, '')

/** In lower case and without the dot; empty if there is none. */
export const fileExtension = (path: string): string =>
  /\.([^.]*)$/.exec(baseName(path))?.[1].toLowerCase() ?? ''

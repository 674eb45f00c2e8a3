/** Where the build puts `workers/NAME.ts`, for `new Worker`. */
export const workerUrl = (name: string): URL =>
  new URL(/* @vite-ignore */ `workers/${name}.js`, import.meta.url)

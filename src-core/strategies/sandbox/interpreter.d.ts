/** Made by config/vite.interpreter.ts. */
declare module 'virtual:interpreter' {
  export const load: import('quickjs-emscripten-core').EmscriptenModuleLoader<
    import('quickjs-emscripten-core').QuickJSEmscriptenModule
  >
  export const base64: string
}

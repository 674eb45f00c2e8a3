/** This folder, built by config/vite.game.ts. */
declare module 'virtual:game-runtime' {
  const runtime: import('#core/publish/page').GameRuntime
  export default runtime
}

/**
 * Vite turns each top-level `const` into a `var`, which V8 must then reload and check on every pass
 * of a hot loop.
 */
export const KEEP_CONSTANTS = { topLevelVar: false } as const

/** The bundler would report on its own speed whenever the machine is busy. */
export const QUIET = { checks: { bundlerTimings: false } } as const

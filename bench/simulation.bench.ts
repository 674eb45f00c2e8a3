import { bundle } from './simulation-bundle'

await import(await bundle(new URL('simulation-measures.ts', import.meta.url)))

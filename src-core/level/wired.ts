import { heardIn } from './signal'
import type { AnyThing } from './things'

export type Sender = Extract<AnyThing, { sends: string }>
export type Hearer = Extract<AnyThing, { when: string }>

export const canSend = (thing: AnyThing): thing is Sender => 'sends' in thing
export const canHear = (thing: AnyThing): thing is Hearer => 'when' in thing

export const sentBy = (thing: AnyThing): string => (canSend(thing) ? thing.sends : '')
export const heardBy = (thing: AnyThing): string => (canHear(thing) ? heardIn(thing.when) : '')

/** Whether its signal takes it away, rather than brings it. */
export const goesAway = ({ when }: Hearer): boolean => when.startsWith('!')

import type { ThingOf } from '../level/thing'
import { CLASSES } from '../level/things'

export const Arrow = CLASSES.arrows
export type Arrow = ThingOf<'arrows'>
export const Block = CLASSES.blocks
export type Block = ThingOf<'blocks'>
export const Gate = CLASSES.gates
export type Gate = ThingOf<'gates'>
export const Ice = CLASSES.ice
export type Ice = ThingOf<'ice'>
export const Lever = CLASSES.levers
export type Lever = ThingOf<'levers'>
export const Pit = CLASSES.pits
export type Pit = ThingOf<'pits'>
export const Plate = CLASSES.plates
export type Plate = ThingOf<'plates'>
export const Shop = CLASSES.shops
export type Shop = ThingOf<'shops'>
export const Sign = CLASSES.signs
export type Sign = ThingOf<'signs'>

import { BatchRunner } from '#core/simulation/batch/runner'
import { expose } from 'comlink'

expose(new BatchRunner())

import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { BatchRunner } from '#core/simulation/batch/runner'
import { choosersMaker } from '#core/strategies/minds'
import { startProgram } from '../programs/program'

expose(new BatchRunner(choosersMaker(startProgram)), nodeEndpoint(parentPort!))

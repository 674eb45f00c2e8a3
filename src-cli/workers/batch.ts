import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { BatchRunner } from '#core/simulation/batch/runner'

expose(new BatchRunner(), nodeEndpoint(parentPort!))

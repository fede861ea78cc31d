import { parentPort, workerData } from 'node:worker_threads';
import { Catalogue } from './host/records/game-index';
import { answer, type Question } from './host/records/queries';
import type { Told } from './host/records/thread';

// The thread that reads the history. Its warnings go by way of the host, which keeps the log.
const tell = (told: Told): void => parentPort?.postMessage(told);
console.warn = (warning: string) => tell({ warning });

const catalogue = new Catalogue(workerData as string);
parentPort?.on('message', (question: Question) => tell({ answer: answer(catalogue, question) }));

import { parentPort, workerData } from 'node:worker_threads';
import { GameIndex } from './host/records/game-index';
import { answer, type Query } from './host/records/queries';
import type { WorkerMessage } from './host/records/thread';

// The thread that reads the history. It sends its warnings to the host, which keeps the log.
const tell = (told: WorkerMessage): void => parentPort?.postMessage(told);
console.warn = (warning: string) => tell({ warning });

const index = new GameIndex(workerData as string);
parentPort?.on('message', (question: Query) => tell({ answer: answer(index, question) }));

import { parentPort, workerData } from "node:worker_threads";
import { type Setup, Simulation } from "@sumula/odds";

export interface Job {
  setup: Setup;
  seed: number;
}

/** A batch is the runs numbered from `from` up to, but not including, `to`. */
export type Batch = [from: number, to: number];

const { setup, seed }: Job = workerData;
const simulation = new Simulation(setup, seed);
parentPort?.on("message", ([from, to]: Batch) => parentPort?.postMessage(simulation.play(from, to)));

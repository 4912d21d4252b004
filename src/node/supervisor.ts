// A command runs on a worker thread, under a supervisor on the main thread (cli/bin.ts). This is how the command
// reaches it, for the things that only the main thread can do. In a program that uses the library there is none.

import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import type { Chunk } from "../report/sink.js";

export type StreamName = "stdout" | "stderr";

/** A file or folder that must not outlive the process. */
export interface Temporary {
  readonly path: string;
  /** For a report's staging folder: the report that it replaces. */
  readonly destination?: string;
}

export interface Progress {
  readonly label: string;
  readonly share: number;
  readonly milliseconds: number;
}

export type Request =
  | { readonly kind: "write"; readonly stream: StreamName; readonly chunk: Chunk }
  /** With no progress, the bar is cleared. */
  | { readonly kind: "progress"; readonly progress?: Progress }
  | { readonly kind: "chdir"; readonly path: string }
  | { readonly kind: "track" | "untrack"; readonly temporary: Temporary };

export type Message = Request & { readonly wantsReply?: boolean };

/** The width of each stream that is a terminal. */
export type Terminals = { readonly [Stream in StreamName]?: number };

export interface Supervisor {
  readonly terminals: Terminals;
  /** Requests are carried out in the order in which they are sent. */
  send(request: Request): void;
  /** Waits until it is done. Only one request may be waited for at a time. */
  sendAndWait(request: Request): Promise<void>;
}

const terminals: Terminals | undefined = workerData?.pointsmithTerminals;
const port = parentPort;

export const supervisor: Supervisor | undefined =
  terminals && port
    ? {
        terminals,
        send: (request) => port.postMessage(request),
        async sendAndWait(request) {
          port.postMessage({ ...request, wantsReply: true } satisfies Message);
          await once(port, "message");
        },
      }
    : undefined;

import { nextTurn } from "../../common/next-turn.js";
import type { Experiment } from "../../experiment/model/experiment.js";
import type { Executor } from "../../jobs/executor.js";
import { type Job, runTimed, type Timed } from "../../jobs/job.js";
import { JOBS_A_THREAD } from "./threads.js";

/** Each way of starting it settles the job's own promise, and never rejects. */
interface WaitingJob {
  runHere(): Promise<void>;
  send(): Promise<void>;
}

/** Keeps some threads supplied with jobs, and runs on this thread those that would otherwise wait. */
export class JoiningExecutor implements Executor {
  readonly #waiting: WaitingJob[] = [];
  #sent = 0;
  #isWorking = false;

  constructor(private readonly threads: Executor) {}

  get workers(): number {
    return this.threads.workers + 1;
  }

  run<I, O>(job: Job<I, O>, experiment: Experiment, input: I): Promise<Timed<O>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        runHere: () => runTimed(job, experiment, input).then(resolve, reject),
        send: () => this.threads.run(job, experiment, input).then(resolve, reject),
      });
      this.#supplyThreads();
      void this.#work();
    });
  }

  /** Leaves the jobs that have not begun to the threads, which refuse them once they are closed. */
  close(): void {
    for (const job of this.#waiting.splice(0)) void job.send();
  }

  #supplyThreads(): void {
    for (const job of this.#waiting.splice(0, JOBS_A_THREAD * this.threads.workers - this.#sent)) {
      this.#sent++;
      void job.send().then(() => {
        this.#sent--;
        this.#supplyThreads();
      });
    }
  }

  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#waiting.length > 0) {
      // The threads' replies are heard first, so that they never wait for two of this thread's jobs.
      await nextTurn();
      await this.#waiting.shift()?.runHere();
    }
    this.#isWorking = false;
  }
}

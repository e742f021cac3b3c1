import { type Job, OUTPUT } from "../../protocol/job.js";
import { MOST } from "../../protocol/recording.js";

/** A job, with the limits that the runner keeps by itself. */
export const requestOf = (job: Job) => JSON.stringify({ ...job, most: MOST, output: OUTPUT });

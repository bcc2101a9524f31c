// Runs JavaScript solutions, in a Worker that the page can end.

import { send, serve } from "../jobs.js";
import { javascriptJobs } from "./jobs.js";

serve(javascriptJobs(send));

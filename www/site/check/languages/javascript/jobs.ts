// The jobs of ../jobs.ts, in JavaScript.

import { type Create, play } from "../../../../engine/replies.js";
import type { Jobs, Send } from "../jobs.js";
import { creator, define, toRaised } from "./load.js";
import { count } from "./meter.js";
import { record } from "./tracer.js";

export function javascriptJobs(send: Send): Jobs {
  let create: Create;
  const onCall = (): void => send(null);
  return {
    start: async () => {},
    load(source) {
      try {
        const Class = define(source.code, source);
        if (Class) create = creator(Class, source.methodName);
        return Class !== undefined;
      } catch (error) {
        return toRaised(error);
      }
    },
    play(scripts) {
      for (const script of scripts) {
        send(null);
        play(create, script, send, toRaised);
      }
    },
    record: (source, script, limits) => record(source, script, limits, onCall),
    count: (source, game, counted, limit) => count(source, game, counted, limit, onCall),
  };
}

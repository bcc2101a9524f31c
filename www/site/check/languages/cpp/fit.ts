// Fits a learner's C++ into the driver. No edit adds or removes a line.

import type { TestFile } from "../support.js";
import { blankOut, children, textIn } from "../syntax.js";
import { cppParser } from "./classes.js";

/** What <bits/stdc++.h> includes, for a compiler that lacks it. */
const HEADERS = `algorithm array atomic bit bitset cctype cfloat chrono climits cmath complex csignal
  cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip
  iostream iterator limits list map memory mutex numeric optional queue random ranges
  regex set span sstream stack stdexcept string string_view thread tuple unordered_map
  unordered_set utility valarray variant vector`;
/** The driver has included the standard headers. The learner's own, and a test library's, are not here. */
const ABSENT_HEADER =
  /^[ \t]*#[ \t]*include[ \t]*(<(bits\/stdc|gtest|catch|doctest).*>|"[^"\n]*")/gm;
/** The start of `main` or of a unit test. They are never run, and may need those headers. */
const OWN_TEST = /^([\w ]+\s+main|TEST(_F|_CASE)?)\s*\(/;
const UNKNOWN_NAME =
  /declared|not name a type|unknown type|no (template|member|type) named|incomplete type|expected class.name|expected namespace/;

export function fit(code: string): ReturnType<TestFile["fit"]> {
  const text = textIn(code);
  const tests = children(cppParser.parse(code).topNode).filter(
    (node) =>
      node.name === "FunctionDefinition" && OWN_TEST.test(text(node)) && text(node).endsWith("}"),
  );
  return {
    solution: blankOut(code, tests).replaceAll(ABSENT_HEADER, ""),
    headers: HEADERS.replaceAll(/(\w+)\s*/g, "#include <$1>\n"),
    undo: "game->undo();",
    allocates: String(/\boperator\s+(new|delete)\b/.test(code)),
  };
}

export function hint(code: string, message: string): string | undefined {
  const dropped = code.match(ABSENT_HEADER)?.filter((line) => !line.includes("bits/stdc"));
  if (!dropped?.length || !UNKNOWN_NAME.test(message)) return undefined;
  const includes = dropped.map((line) => line.trim()).join(" and ");
  return `The test file has only your code, so it leaves out ${includes}. If this name comes from there, paste its definition in.`;
}

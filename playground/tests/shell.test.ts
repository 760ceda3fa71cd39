import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageTest, scratch } from "./harness";

pageTest("a damaged file gives a message, and the page goes on", "play", async (visit) => {
  const path = join(scratch, "notes.glb");
  writeFileSync(path, "Not a scene.");
  await visit.open(path);
  assert.match((await visit.messages()).join(), /Cannot read notes.glb: it is not glTF/);
  await visit.step(1);
  await visit.draw();
});

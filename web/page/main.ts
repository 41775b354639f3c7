import licences from "NOTICES.txt";
import { startBoxes } from "./boxes.ts";
import { element, fill } from "./dom.ts";
import { dropExampleWithItsPlayers, EXAMPLE } from "./example.ts";
import type { Values } from "./fields.ts";
import { onChange, replaceAll, values } from "./form.ts";
import { startGroups } from "./groups.ts";
import { forgetSaving, keepForBack, saveSoon, valuesIn } from "./link.ts";
import { refusal } from "./messages.ts";
import { refresh, startResults } from "./results.ts";
import { startSettledLines } from "./settled_lines.ts";
import { share } from "./share.ts";

async function openAddress(): Promise<void> {
  forgetSaving();
  try {
    replaceAll(location.hash ? await valuesIn(location.hash) : EXAMPLE);
  } catch (failure) {
    replaceAll({});
    fill(element("notice"), refusal(failure));
  }
  // The address stays as it came until the user changes something.
  forgetSaving();
}

async function startOver(all: Values): Promise<void> {
  await keepForBack();
  replaceAll({ ...all, view: values.view });
}

startBoxes();
startGroups();
startResults();
startSettledLines();
dropExampleWithItsPlayers();
onChange(() => {
  fill(element("notice"));
  saveSoon();
  void refresh();
});
fill(element("licences"), licences);
element("clear").addEventListener("click", () => startOver({}));
element("example").addEventListener("click", () => startOver(EXAMPLE));
element("share").addEventListener("click", share);
(element("as-read") as HTMLDetailsElement).open = matchMedia("(width >= 60rem)").matches;
addEventListener("popstate", openAddress);
void openAddress();
// Not on loopback, where it would outlive the server and answer for the port's next user.
if (location.protocol === "https:") {
  void navigator.serviceWorker?.register("offline.js", { scope: location.pathname });
}

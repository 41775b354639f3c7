// The tabs, and the round of work that follows each change: read the spot, then refresh the view.
import type { Understood } from "../engine/answers.ts";
import { ask, Refusal, type Answer, type Waiter } from "../engine/engine.ts";
import type { Progress } from "../engine/worker.ts";
import { markRefused } from "./boxes.ts";
import { button, element, fill, html, moveByArrows, remark, type Child } from "./dom.ts";
import { set, settings, values } from "./form.ts";
import { message, refusal, without } from "./messages.ts";
import { grouped } from "./numbers.ts";
import { showInstead, showLists, showUnderstood } from "./understood.ts";
import { bubbleView } from "./views/bubble.ts";
import { dealView } from "./views/deal.ts";
import { equityView } from "./views/equity.ts";
import { mapView } from "./views/map.ts";
import { payoutsView } from "./views/payouts.ts";
import { preflopView } from "./views/preflop.ts";
import { pushFoldView } from "./views/pushfold.ts";
import { reviewView } from "./views/review.ts";
import { stagesView } from "./views/stages.ts";
import type { EventView, Task, View as SpotView } from "./views/view.ts";

type View = SpotView | EventView;

const TABS = [
  { name: "equity", title: "Equity", make: equityView },
  { name: "deal", title: "Deal", make: dealView },
  { name: "bubble", title: "Bubble", make: bubbleView },
  { name: "map", title: "Map", make: mapView },
  { name: "preflop", title: "Preflop", make: preflopView },
  { name: "review", title: "Review", make: reviewView },
  { name: "payouts", title: "Payouts", make: payoutsView },
  { name: "stages", title: "Stages", make: stagesView },
];

/** Push/fold is a game within the Preflop tab. */
const VIEWS = [
  ...TABS.map((each) => ({ ...each, tab: each.name })),
  { name: "pushfold", make: pushFoldView, tab: "preflop" },
];

const MOST_PLAYERS = 300_000;
const LISTS_AFTER_MS = 80;
const QUIET_MS = 300;

let open: { name: string; view: View } | undefined;
let round = new AbortController();

function openView(): View {
  const { name, make, tab: own } = VIEWS.find((each) => each.name === values.view) ?? VIEWS[0];
  if (open?.name !== name) {
    open = { name, view: make() };
    for (const tab of element("tabs").querySelectorAll("button")) {
      tab.setAttribute("aria-selected", String(tab.id === `tab-${own}`));
      tab.tabIndex = tab.id === `tab-${own}` ? 0 : -1;
    }
    element("panel").setAttribute("aria-labelledby", `tab-${own}`);
    fill(element("view"), open.view.content);
    settle("empty");
  }
  return open.view;
}

/** The style sheet dims results that are stale, and hides them where the view is empty. */
function settle(state: "fresh" | "empty", ...messages: Child[]): void {
  element("panel").dataset.state = state;
  fill(element("messages"), messages);
}

function showProgress({ seconds, secondsLeft }: Progress): void {
  if (secondsLeft <= 0) return;
  element("progress").setAttribute("value", String(seconds / (seconds + secondsLeft)));
  fill(element("time-left"), `About ${grouped(Math.ceil(secondsLeft))} s left`);
}

function endWork(): void {
  element("working").hidden = true;
  element("panel").setAttribute("aria-busy", "false");
}

function cancel(): void {
  round.abort();
  endWork();
  const stopped = html(
    "p",
    { class: "message" },
    "Stopped. ",
    button("Start again", refresh, { id: "again" }),
  );
  if (element("panel").dataset.state === "fresh") element("messages").append(stopped);
  else settle("empty", stopped);
  element("again").focus({ preventScroll: true });
}

async function askForSpot({ ownSettings }: View, waiter: Waiter): Promise<Answer<Understood>> {
  try {
    return await ask("spot", settings(), waiter);
  } catch (failure) {
    if (!(failure instanceof Refusal) || !ownSettings) throw failure;
    const unset = Object.fromEntries(ownSettings.map((key) => [key, undefined]));
    return ask("spot", { ...settings(), ...unset }, waiter);
  }
}

async function readSpot(view: View, waiter: Waiter): Promise<Answer<Understood> | undefined> {
  const asked = settings();
  markRefused();
  try {
    if (asked.stacks ?? asked.payouts) {
      const answer = await askForSpot(view, waiter);
      if (answer.result.players > MOST_PLAYERS) {
        throw Refusal.of(
          `the page takes ${grouped(MOST_PLAYERS)} players at most; the command takes more`,
        );
      }
      showUnderstood(answer);
      return answer;
    }
    showInstead(
      remark("Type, paste or drop chip counts, a lobby's payouts, a sheet or a hand history."),
    );
    settle("empty", remark("Results follow as you type."));
  } catch (failure) {
    waiter.signal.throwIfAborted();
    markRefused(failure);
    showInstead(refusal(failure));
    settle("empty", remark("Results follow once the spot can be read."));
  }
  return undefined;
}

export async function refresh(): Promise<void> {
  round.abort();
  const { signal } = (round = new AbortController());
  const waiter = { signal, onProgress: showProgress };
  const view = openView();
  const panel = element("panel");
  if (panel.dataset.state === "fresh") panel.dataset.state = "stale";
  panel.setAttribute("aria-busy", "true");
  // They would save the last spot. New results bring their own.
  for (const actions of panel.querySelectorAll<HTMLElement>(".actions")) actions.inert = true;
  element("progress").removeAttribute("value");
  fill(element("time-left"), "Working");
  const slow = setTimeout(() => (element("working").hidden &&= signal.aborted), QUIET_MS);
  try {
    const spot = await readSpot(view, waiter);
    if (spot) setTimeout(() => signal.aborted || showLists(spot.result), LISTS_AFTER_MS);
    const task: Omit<Task, "understood"> = {
      ask: (command, asked, onPiece) => ask(command, asked, { ...waiter, onPiece }),
      shown: (said) => settle("fresh", without(said, spot?.said ?? []).map(message)),
    };
    if (view.needsNoSpot) await view.refresh(task);
    else if (spot) await view.refresh({ ...task, understood: spot.result });
  } catch (failure) {
    if (!signal.aborted) settle("empty", refusal(failure));
  } finally {
    clearTimeout(slow);
    if (!signal.aborted) endWork();
  }
}

export function startResults(): void {
  const tab = ({ name, title }: (typeof TABS)[number]): Child =>
    button(title, () => set({ view: name }), {
      id: `tab-${name}`,
      role: "tab",
      "aria-controls": "panel",
    });
  fill(element("tabs"), TABS.map(tab));
  moveByArrows(element("tabs"), 0);
  element("cancel").addEventListener("click", cancel);
}

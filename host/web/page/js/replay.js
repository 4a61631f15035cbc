// Steps through one finished deal, and never shows another.

import { explain, follow, request } from "./api.js";
import { fill, html } from "./dom.js";
import { isTick } from "./log.js";
import { ReviewPanel } from "./review.js";
import { barButton, Stage } from "./stage.js";

/** @import {Frame, Info, Moment} from "./types.js" */

const LOGGED_STEPS = 400;

/**
 * @param {string} token
 * @param {Info} table as it is now
 * @param {number} deal
 */
export async function showReplay(token, table, deal) {
  /** @type {{info: Info, history: Moment[]}} */
  const { info, history } = await request(`links/${token}/deals/${deal}`);
  const moments = history.filter((moment) => !isTick(moment));
  const last = moments.length - 1;
  const stage = new Stage({ ...info, seats: [], replay: true }, draw, !table.replay && barButton("cards", "Table", `#${token}`));
  /** @type {{step: number, seat: string, frame: Frame} | undefined} */
  let shown;
  let wanted = 0;
  let requests = 0;

  const slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step", oninput: () => go(slider.valueAsNumber) });
  const viewer = html("select", { "aria-label": "Whose cards to show", onchange: () => go(wanted) },
    html("option", { value: -1 }, "No cards"),
    info.players.map(({ name }, seat) => html("option", { value: seat, selected: seat === (table.seats[0] ?? 0) }, `${name}’s cards`)));
  const button = (/** @type {string} */ label, /** @type {() => number} */ to, style = "") =>
    html("button", { class: style, onclick: () => go(to()) }, label);
  stage.root.classList.add("replay");
  stage.actions.replaceWith(html("div", { class: "player" }, slider, viewer,
    button("Start", () => 0), button("Back", () => wanted - 1), button("Next", () => wanted + 1, "primary"), button("End", () => last)));

  const review = info.over ? new ReviewPanel(`links/${token}/review?deal=${deal}`, info, moments, goToDecision) : undefined;
  if (review) stage.board.parentElement?.after(review.root);

  /**
   * @param {number} step
   * @param {number} [seat] whose cards to show
   */
  function goToDecision(step, seat) {
    if (seat !== undefined) viewer.value = String(seat);
    go(step);
  }

  /** @param {number} to */
  async function go(to) {
    const step = Math.max(0, Math.min(to, last));
    const seat = viewer.value;
    const ticket = ++requests;
    wanted = step;
    slider.valueAsNumber = step;
    try {
      /** @type {Frame} */
      const frame = await request(`links/${token}/entries/${moments[step].index}?deal=${deal}&seat=${seat}`);
      if (ticket === requests && shown?.step === step - 1) await stage.animate(frame, shown.frame);
      if (ticket !== requests) return;
      shown = { step, seat, frame };
      fill(stage.notice);
      stage.log.reset(info, moments.slice(Math.max(step - LOGGED_STEPS, 0), step + 1));
      draw();
    } catch (error) {
      if (ticket !== requests) return;
      // The controls go back to what the board shows.
      wanted = shown?.step ?? 0;
      slider.valueAsNumber = wanted;
      viewer.value = shown?.seat ?? seat;
      fill(stage.notice, explain(error));
    }
  }

  function draw() {
    if (!shown) return;
    const { step, frame } = shown;
    const about = frame.outcome && `${frame.outcome} ${stage.game.result?.(frame.view, info) ?? ""}`;
    const tools = table.deal > deal && html("a", { class: "button primary", href: `#${token}` }, "Join the rematch");
    stage.show({ ...stage.draw(frame), prompt: `Step ${step} of ${last}`, about, tools }, String(step));
    review?.show(step, Number(shown.seat));
    stage.root.dataset.step = String(step);
  }

  addEventListener("keydown", ({ key, target }) => {
    if (target === slider || target === viewer || document.querySelector("dialog[open]")) return;
    if (key === "ArrowLeft") go(wanted - 1);
    if (key === "ArrowRight") go(wanted + 1);
  });
  // Someone who steps through the latest deal is still at the table, and is called back to a rematch.
  if (!table.replay && table.deal === deal) {
    follow(token, { start: (now) => now.info.deal > deal && location.assign(`#${token}`), frame() {}, table() {}, lost() {}, gone() {} });
  }
  await go(0);
  review?.fetch();
}

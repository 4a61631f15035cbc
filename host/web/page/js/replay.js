// Steps through a finished match.

import { explain, request } from "./api.js";
import { fill, html } from "./dom.js";
import { isTick, Stage } from "./stage.js";

/** @import {Frame, Info, Moment} from "./types.js" */

/**
 * @param {string} token
 * @param {Info} info
 */
export async function showReplay(token, info) {
  /** @type {Moment[]} */
  const moments = (await request(`links/${token}/history`)).filter((/** @type {Moment} */ moment) => !isTick(moment));
  const last = moments.length - 1;
  const stage = new Stage({ ...info, seats: [] }, !info.replay && html("a", { class: "button quiet", href: `#${token}` }, "Table"));
  /** @type {{step: number, frame: Frame} | undefined} */
  let shown;
  let wanted = 0;

  const slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step", oninput: () => go(slider.valueAsNumber) });
  const viewer = html("select", { "aria-label": "Whose cards to show", onchange: () => go(wanted) },
    html("option", { value: -1 }, "No cards"),
    info.players.map(({ name }, seat) => html("option", { value: seat, selected: seat === (info.seats[0] ?? 0) }, `${name}’s cards`)));
  const button = (/** @type {string} */ label, /** @type {() => number} */ to, style = "") =>
    html("button", { class: style, onclick: () => go(to()) }, label);
  stage.actions.after(html("div", { class: "player" }, slider,
    button("Start", () => 0), button("Back", () => wanted - 1), button("Next", () => wanted + 1, "primary"), button("End", () => last), viewer));

  /** @param {number} to */
  async function go(to) {
    const step = (wanted = Math.max(0, Math.min(to, last)));
    slider.valueAsNumber = step;
    try {
      /** @type {Frame} */
      const frame = await request(`links/${token}/entries/${moments[step].index}?deal=${info.deal}&seat=${viewer.value}`);
      if (step === wanted && shown?.step === step - 1) await stage.animate(frame, shown.frame);
      if (step === wanted) draw(step, frame);
    } catch (error) {
      fill(stage.notice, explain(error));
    }
  }

  /**
   * @param {number} step
   * @param {Frame} frame
   */
  function draw(step, frame) {
    shown = { step, frame };
    const drawing = stage.game.draw({
      info: stage.info, view: frame.view, scene: { ...frame.scene, choices: [] },
      ours: false, waitedMs: 0, picked: [], hint: "", pick() {}, play() {},
    });
    fill(stage.notice);
    stage.resetLog(moments.slice(Math.max(step - 400, 0), step + 1));
    stage.show({ ...drawing, actions: null, prompt: frame.view.toMove < 0 ? stage.ending(frame) : `Step ${step} of ${last}` });
    stage.root.dataset.step = String(step);
  }

  addEventListener("keydown", ({ key, target }) => {
    if (target === slider || target === viewer) return;
    if (key === "ArrowLeft") go(wanted - 1);
    if (key === "ArrowRight") go(wanted + 1);
  });
  await go(0);
}

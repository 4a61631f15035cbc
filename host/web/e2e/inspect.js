// Looks over a screen for anything that is covered, cut off, too small to read or inaccessible.

import assert from "node:assert/strict";
import axe from "axe-core";

export const SIZES = [[1366, 625], [1280, 600], [915, 412], [390, 720], [360, 640]].map(([width, height]) => ({ width, height }));

export async function resize(page, size) {
  await page.setViewportSize(size);
  // The page draws again in the frame that follows a change of size.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** Fails if the screen has a fault at any of the sizes, and leaves it at the size that it had. */
export async function inspect(page, sizes = SIZES) {
  const own = page.viewportSize();
  for (const size of [...sizes.filter(({ width }) => width !== own.width), own]) {
    await resize(page, size);
    const faults = await page.evaluate(findFaults);
    assert.deepEqual(faults, [], `at ${size.width}×${size.height}: ${faults.join("; ")}`);
  }
}

/** Fails if axe finds anything serious, on a phone or at the screen's own size. */
export async function audit(page) {
  await page.evaluate(axe.source);
  for (const size of [SIZES.at(-1), page.viewportSize()]) {
    await resize(page, size);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  }
}

/** The words in a locator's text that are split over two lines on the smallest screen. */
export async function brokenWords(locator) {
  await resize(locator.page(), SIZES.at(-1));
  return locator.evaluate((element) => {
    const broken = [];
    const range = new Range();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });
}

/** Runs in the page. */
export function findFaults() {
  const faults = [];
  const screen = document.querySelector("dialog[open]") ?? document.querySelector(".stage");
  const all = (selector) => [...screen.querySelectorAll(selector)].filter((element) => element.getClientRects().length > 0);
  const box = (element) => element.getBoundingClientRect();
  const report = (element, fault) => faults.push(`"${element.ariaLabel ?? element.textContent}" ${fault}`);
  const onTop = (element) => {
    const { x, y, width, height } = box(element);
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const within = (inner, outer, slack = 1) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const apart = (elements, what) => elements.forEach((a, i) => elements.slice(0, i).some((b) => overlap(box(a), box(b))) && report(a.closest("[aria-label]"), what));

  // Only a long hand, a large board, the players or a dialog's text may need scrolling, and nothing is ever covered.
  const scrolled = [document.scrollingElement, ...all(".hand, .scroller, .text")].map((part) => [part, part.scrollLeft, part.scrollTop]);
  scrollTo(0, 0);
  const controls = all("[data-key], button, a, input, select");
  for (const control of controls.filter((each) => !onTop(each))) {
    const mayScroll = control.closest(".hand:has(.card:nth-child(6)), .scroller, .text, .side, .review");
    if (mayScroll) control.scrollIntoView({ block: "center", inline: "center" });
    if (!onTop(control)) report(control, "is covered or out of view");
  }
  for (const part of all(".words, .hand, .actions, .seats")) {
    const signed = part.nextElementSibling?.matches(".more:not([hidden])");
    if (!signed && part.scrollHeight > part.clientHeight + 4) faults.push(`.${part.className} hides something with no sign`);
  }
  // Unless the page itself scrolls, the log's newest line is on the screen.
  if (document.scrollingElement.scrollHeight <= innerHeight) {
    for (const log of all(".log")) if (box(log).bottom > innerHeight || log.clientHeight < 36) faults.push("the log is off the screen");
  }
  // What is timed stays in view wherever the page is scrolled to.
  const timed = all(".countdown, .actions:has(.countdown:not([hidden])) [data-key]");
  for (const top of [0, document.scrollingElement.scrollHeight]) {
    scrollTo(0, top);
    for (const control of timed) if (!onTop(control)) report(control, "is timed, and needs scrolling");
  }
  for (const [part, left, top] of scrolled) part.scrollTo(left, top);
  if (document.scrollingElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (element.getClientRects().length === 0) continue;
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (size < 9.95) report(element, `is ${size.toFixed(1)} px`);
    if (/undefined|NaN|null|\[object/.test(element.textContent)) report(element, "is not words");
  }
  for (const name of all(".name-tag b")) if (name.clientWidth < Math.min(name.scrollWidth, 55)) report(name, "is cut to a few letters");
  for (const words of all(".card .title, .card .note")) {
    if (words.scrollWidth > words.clientWidth || !within(box(words), box(words.parentElement))) report(words, "does not fit on its card");
  }
  for (const prompt of all(".prompt")) if (!within(box(prompt), box(prompt.parentElement))) report(prompt, "is cut off");

  apart(all(".plan .reach"), "shares its hit area");
  apart(all(".piece .pawn path, .patrol circle, .marker rect, .mark circle:not(.dot)"), "lies on something else");
  for (const thing of all(".marker rect, .room .name:has(text)")) {
    const floor = thing.closest(".room").querySelector(".floor");
    const { left, right, top, bottom, width } = box(thing);
    const corners = [left + 1, right - 1].flatMap((x) => [top + 1, bottom - 1].map((y) => new DOMPoint(x, y).matrixTransform(floor.getScreenCTM().inverse())));
    if (width > 0 && !corners.every((corner) => floor.isPointInFill(corner))) report(thing.closest(".room"), "has its tile or name outside");
  }
  return faults;
}

// The engine's thread. Its first message is the compiled program; the rest are requests.
import { runGo } from "./go.js";

/** @type {string[]} */
const inbox = [];
let wake = () => {};

// Unlike a timer, a message to oneself is neither delayed nor throttled in a hidden tab.
const turn = new MessageChannel();
turn.port1.onmessage = () => wake();

const host = {
  /** @param {string} reply */
  send: (reply) => postMessage(reply),
  take: () => inbox.shift() ?? "",
  /**
   * Calls back when a request has come or, unless told to wait, once the event loop has had a turn.
   * @param {boolean} wait
   * @param {() => void} resume
   */
  listen(wait, resume) {
    wake = () => {
      wake = () => {};
      resume();
    };
    if (!wait || inbox.length > 0) turn.port2.postMessage(null);
  },
};

addEventListener("message", ({ data }) => {
  if (typeof data === "string") {
    inbox.push(data);
    wake();
    return;
  }
  Object.assign(globalThis, { document: {} }); // vecty refuses to load without one
  runGo(data, host).then(() => reportError(new Error("the engine exited")), reportError);
});

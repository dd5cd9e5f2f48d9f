// The engine's thread, or a helper that the engine has started for a search.
// Its first message is the compiled program; the rest are requests.
import { runGo } from "./go.js";

/** @type {string[]} */
const inbox = [];
let wake = () => {};
/** @type {WebAssembly.Module} */
let program;

// Unlike a timer, a message to oneself is neither delayed nor throttled in a hidden tab.
const turn = new MessageChannel();
turn.port1.onmessage = () => wake();

/** @type {string | undefined} Set by single.js. */
const ownText = Reflect.get(self, "ownText");
const ownAddress = ownText ? URL.createObjectURL(new Blob([ownText], { type: "text/javascript" })) : location.href;

/** Starts a worker from this same script. Its replies wait to be taken. */
function startHelper() {
  /** @type {string[]} */
  const replies = [];
  const worker = new Worker(ownAddress, { name: "helper" });
  const helper = {
    alive: true,
    /** @param {string} task */
    send: (task) => worker.postMessage(task),
    take: () => replies.shift() ?? "",
    end: () => worker.terminate(),
  };
  worker.onmessage = ({ data }) => replies.push(data);
  worker.onerror = (event) => {
    event.preventDefault();
    helper.alive = false;
  };
  worker.postMessage(program);
  return helper;
}

const host = {
  isHelper: self.name === "helper",
  cores: navigator.hardwareConcurrency || 1,
  startHelper,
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
  program = data;
  Object.assign(globalThis, { document: {} }); // vecty refuses to load without one
  runGo(data, host).then(() => reportError(new Error("the engine exited")), reportError);
});

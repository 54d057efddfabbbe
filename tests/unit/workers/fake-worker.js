/** A Worker in this thread, which clones each message as a real one does. `script` is given the Worker's own `self`. */
export class FakeWorker extends EventTarget {
  /** Every message that the Worker has sent to the page. */
  received = [];
  isEnded = false;
  #self = new EventTarget();

  constructor(script) {
    super();
    this.#self.postMessage = (message, options) => {
      this.received.push(message);
      deliver(this, message, options);
    };
    script(this.#self);
  }

  postMessage(message, options) {
    deliver(this.#self, message, options);
  }

  terminate() {
    this.isEnded = true;
  }
}

function deliver(port, message, options) {
  const data = structuredClone(message, options);
  queueMicrotask(() => port.onmessage?.({ data }));
}

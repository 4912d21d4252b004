/**
 * A quick machine may replace a rough answer before a test has looked. This keeps back from the page the final
 * answer of each later task that has shown a rough one, until the function that it gives is called.
 */
export async function holdFinalAnswers(page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    const listeners = new Map();
    const held = [];
    function holdOn(port) {
      const [hear, rough] = [port.onmessage, new Set()];
      listeners.set(port, hear);
      port.onmessage = (event) => {
        const { kind, id } = event.data;
        if (kind === "early") rough.add(id);
        if (kind === "done" && rough.has(id)) held.push(() => hear(event));
        else hear(event);
      };
    }
    // A worker's port can be reached only when the page sends it a call.
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.kind === "call" && !listeners.has(this)) holdOn(this);
      postMessage.call(this, message, ...rest);
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const [port, hear] of listeners) port.onmessage = hear;
      for (const deliver of held) deliver();
    };
  });
  return () => release.evaluate((letGo) => letGo());
}

// CommonJS, because piscina loads this with `require`, and Node 20 crashes if a thread is stopped while `require`
// is loading an ES module.

const ready = import("../../worker/serve.js").then(({ jobServer }) =>
  jobServer(async (url) => (await import("../games/import-game.js")).importGame(url)),
);

export = async (request: import("../../jobs/messages.js").JobRequest) => (await ready)(request);

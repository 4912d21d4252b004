import { jobServer } from "../../worker/serve.js";

export default jobServer(async (url) => (await import("../games/import-game.js")).importGame(url));

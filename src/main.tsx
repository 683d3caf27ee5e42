import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./app/shell/fonts.css";
import "./shared/kit/theme.css";
import { must } from "./base/core/result";
import { startServiceWorker } from "./app/offline/update";
import { guardPresses } from "./shared/kit/presses";
import { App } from "./app/shell/App";
import { allowTranslation } from "./app/shell/translation";

guardPresses();
if (import.meta.env.MODE === "site") startServiceWorker();
allowTranslation(document.body);

createRoot(must(document.getElementById("root"), "root element"), {
  // React would rethrow a fault that it has got over, and so call up the crash screen for nothing.
  onRecoverableError: (error) => console.error(error),
}).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

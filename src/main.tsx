import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "./ui/shell/fonts.css";
import "./ui/kit/theme.css";
import { must } from "./core/result";
import { App } from "./ui/shell/App";

createRoot(must(document.getElementById("root"), "root element")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

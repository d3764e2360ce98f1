import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/soft.css";
import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";
import { resumeInstallation } from "./shell/device/install.ts";
import { theme } from "./ui/settings.ts";
import { unlockSound } from "./ui/sound.ts";

theme.subscribe((chosen) => {
  document.documentElement.dataset.theme = chosen;
});
unlockSound();
resumeInstallation();
render(<App />, document.body);

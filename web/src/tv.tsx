import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/soft.css";
import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { Tv } from "./shell/tv/Tv.tsx";

addEventListener("hashchange", () => location.reload());
render(<Tv />, document.body);

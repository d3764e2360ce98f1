import releases from "virtual:news";
import { House } from "lucide-preact";
import { useTitle } from "../routes.ts";
import styles from "./News.module.css";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeZone: "UTC" });

/** The changelog, for players. */
export function News() {
  useTitle("What’s new");
  return (
    <div class={styles.news}>
      <header class="row">
        <a class="button quiet icon" href="#/" aria-label="Home" title="Home">
          <House />
        </a>
        <h1>What’s new</h1>
      </header>
      <main class="stack">
        {releases.map(({ version, date, changes }) => (
          <section key={version} class="card stack">
            <div class="row wrap">
              <h2 class="grow">Version {version}</h2>
              <time class="muted" dateTime={date}>
                {DAY.format(new Date(date))}
              </time>
            </div>
            <ul>
              {changes.map((change) => (
                <li key={change}>{inline(change)}</li>
              ))}
            </ul>
          </section>
        ))}
      </main>
    </div>
  );
}

/** Markdown's code and bold. A link keeps its words, since it leads into the repository. */
function inline(text: string) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part.replace(/\[([^\]]+)\]\([^)]*\)/g, "$1");
    if (part.startsWith("`")) return <code key={index}>{part.slice(1, -1)}</code>;
    return <strong key={index}>{part.slice(2, -2)}</strong>;
  });
}

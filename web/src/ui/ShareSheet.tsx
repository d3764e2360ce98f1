import { Copy, Download, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, Problem } from "./fields.tsx";
import { Loading } from "./Notice.tsx";
import styles from "./ShareSheet.module.css";
import { Sheet } from "./Sheet.tsx";
import { theme as chosenTheme } from "./settings.ts";
import { toast } from "./toasts.tsx";

export type Theme = "light" | "dark";

interface Props {
  title: string;
  /** The file's name, without `.png`. */
  name: string;
  /** What the picture says, for those who cannot see it. */
  alt: string;
  draw: (theme: Theme) => Promise<HTMLCanvasElement>;
  /** The picture is drawn again whenever this changes. */
  version?: string;
  /** Further choices about the picture. */
  children?: ComponentChildren;
  onClose: () => void;
}

/** Shows a picture before it is shared. Safari shares only a file that is in hand at the tap. */
export function ShareSheet({ title, name, alt, draw, version, children, onClose }: Props) {
  const [theme, setTheme] = useState(usualTheme);
  const picture = usePicture(() => draw(theme), name, `${theme} ${version}`);
  return (
    <div class={styles.wide}>
      <Sheet title={title} onClose={onClose}>
        <div class={styles.layout}>
          <div class={styles.preview}>
            {picture && <img src={picture.address} alt={alt} />}
            {picture === undefined && <Loading text="Drawing…" />}
            {picture === null && <Problem text="This browser could not draw the picture." />}
          </div>
          <div class="stack">
            <Choice
              label="Look"
              value={theme}
              onChange={setTheme}
              among={[
                ["dark", "Dark"],
                ["light", "Light"],
              ]}
            />
            {children}
            <div class={styles.ways}>{picture && <Ways {...picture} />}</div>
          </div>
        </div>
      </Sheet>
    </div>
  );
}

function usualTheme(): Theme {
  if (chosenTheme.value !== "auto") return chosenTheme.value;
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

interface Picture {
  file: File;
  address: string;
}

/** Undefined while the first is being drawn, and null if drawing failed. */
function usePicture(draw: () => Promise<HTMLCanvasElement>, name: string, version: string) {
  const [picture, setPicture] = useState<Picture | null>();
  useEffect(() => {
    let wanted = true;
    const make = async () => {
      const canvas = await draw();
      const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
      if (!wanted) return;
      const file = png && new File([png], `${name}.png`, { type: png.type });
      setPicture(file && { file, address: URL.createObjectURL(file) });
    };
    make().catch(() => wanted && setPicture(null));
    return () => {
      wanted = false;
    };
  }, [name, version]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.address), [picture]);
  return picture;
}

/** Plain HTTP has neither sharing nor a clipboard, but it can always download. */
function Ways({ file, address }: Picture) {
  const files = [file];
  const canShare = navigator.canShare?.({ files });
  const share = () =>
    navigator.share({ files }).catch(({ name }) => {
      if (name !== "AbortError") toast("This browser would not share it. Download it instead.");
    });
  const copy = () =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => toast("Copied."),
      () => toast("This browser would not copy it. Download it instead."),
    );
  return (
    <>
      {navigator.clipboard && "ClipboardItem" in window && (
        <button type="button" class="button" onClick={copy}>
          <Copy /> Copy
        </button>
      )}
      <a class={canShare ? "button" : "button primary"} href={address} download={file.name}>
        <Download /> Download
      </a>
      {canShare && (
        <button type="button" class="button primary" onClick={share}>
          <Share2 /> Share
        </button>
      )}
    </>
  );
}

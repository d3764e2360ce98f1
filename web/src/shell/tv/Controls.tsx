import { Maximize, SunMoon, Unplug } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { kept } from "../../connection/kept.ts";
import { useKeys, useWakeLock } from "../../ui/hooks.ts";
import { linkedKey, renewOwnKey } from "./finding.ts";
import styles from "./tv.module.css";

const LINGER = 4_000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

/** Dark unless asked, since a television says that it prefers light and then lights the room. */
const isLight = kept("tv-light", false);

/** What can be done at the screen itself. It shows while a mouse or a remote is in use. */
export function Controls() {
  const stirred = useStirred();
  useWakeLock(true);
  useKeys({ f: toggleFullScreen });
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isLight.value ? "light" : "dark";
  }, [isLight.value]);
  return (
    <>
      {!("wakeLock" in navigator) && <Vigil />}
      <nav class={styles.controls} aria-label="This screen" data-stirred={stirred}>
        {document.fullscreenEnabled && (
          <button type="button" class="button" onClick={toggleFullScreen}>
            <Maximize /> Full screen
          </button>
        )}
        <button type="button" class="button" onClick={() => (isLight.value = !isLight.value)}>
          <SunMoon /> {isLight.value ? "Dark" : "Light"}
        </button>
        {!linkedKey && (
          <button type="button" class="button" onClick={renewOwnKey}>
            <Unplug /> New code
          </button>
        )}
      </nav>
    </>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

function useStirred(): boolean {
  const [stirred, setStirred] = useState(true);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stir = () => {
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirred(false), LINGER);
    };
    stir();
    const listening = new AbortController();
    for (const type of STIRRINGS) addEventListener(type, stir, listening);
    return () => listening.abort();
  }, []);
  return stirred;
}

/** Plain HTTP has no wake lock, but browsers keep the display on for a large video that plays. */
function Vigil() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
    const pen = canvas.getContext("2d");
    if (!video.current || !canvas.captureStream) return;
    video.current.srcObject = canvas.captureStream();
    const timer = setInterval(() => pen?.fillRect(0, 0, 16, 9), 1_000);
    return () => clearInterval(timer);
  }, []);
  return <video ref={video} class={styles.vigil} autoplay muted playsInline inert />;
}

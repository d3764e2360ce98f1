import { House } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { credentials } from "../../connection/guest.ts";
import type { Session } from "../../generated/room.ts";
import { Problem } from "../../ui/fields.tsx";
import { Failure } from "../../ui/Loaded.tsx";
import { Loading } from "../../ui/Notice.tsx";
import { navigate, useTitle } from "../routes.ts";
import styles from "./Account.module.css";
import { SignedIn } from "./SignedIn.tsx";
import { SignIn } from "./SignIn.tsx";
import { loadSession, returnFromProvider } from "./session.ts";

/** A provider sends people back to this page, with its answer at the end of the address. */
export function Account({ returning }: { returning: boolean }) {
  const [session, setSession] = useState<Session | null>();
  const [problem, setProblem] = useState<string | null>(null);
  const token = credentials.value?.token;
  useEffect(() => {
    if (!returning) return;
    returnFromProvider(new URLSearchParams(location.hash.split("/")[2]))
      .catch((error) => setProblem(error.message))
      .then(() => navigate("/account", { replace: true }));
  }, [returning]);
  useEffect(() => {
    if (returning) return;
    let isLatest = true;
    loadSession()
      .catch(() => null)
      .then((loaded) => isLatest && setSession(loaded));
    return () => {
      isLatest = false;
    };
  }, [returning, token]);

  useTitle("Account");
  return (
    <div class={styles.account}>
      <header class="row">
        <a class="button quiet icon" href="#/" aria-label="Home" title="Home">
          <House />
        </a>
        <h1>Account</h1>
      </header>
      <main class="stack">
        {session === undefined && <Loading />}
        {session === null && <Failure title="The server cannot be reached" />}
        {session?.account && <SignedIn profile={session.account} />}
        {session?.account === null && (
          <>
            <Problem text={problem} />
            <SignIn provider={session.provider} />
          </>
        )}
      </main>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BookSource, PageFor, Question } from "../../connection/book/source.ts";
import { Loading, Notice } from "../../ui/Notice.tsx";
import styles from "./book.module.css";

export interface Asked<Value> {
  /** The latest to arrive. It stays while the next is on its way, so that nothing flickers. */
  value?: Value;
  error?: Error;
  busy: boolean;
  retry: () => void;
}

/** Runs `work`, and again whenever `inputs` change. */
export function useWork<Value>(work: () => Promise<Value>, inputs: unknown[]): Asked<Value> {
  const [state, setState] = useState<Omit<Asked<Value>, "retry">>({ busy: true });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState(({ value }) => ({ value, busy: true }));
    work().then(
      (value) => wanted && setState({ value, busy: false }),
      (error) => wanted && setState(({ value }) => ({ value, error, busy: false })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}

/** Asks again whenever the question or the book changes. */
export function useAnswer<Q extends Question>(source: BookSource, question: Q): Asked<PageFor<Q>> {
  const inputs = [source, source.revision.value, JSON.stringify(question)];
  return useWork(() => source.ask(question), inputs);
}

interface Props<Value> {
  to: Asked<Value>;
  children: (value: Value) => ComponentChildren;
}

/** A page of the book, or that it is loading, or why it failed. */
export function Answer<Value>({ to, children }: Props<Value>) {
  if (to.error) return <Failed to={to} />;
  if (to.value === undefined) return <Loading text="Opening the book…" />;
  return (
    <div class={`stack ${styles.answer}`} aria-busy={to.busy}>
      {children(to.value)}
    </div>
  );
}

export function Failed({ to }: { to: Asked<unknown> }) {
  return (
    <Notice title="This page could not be opened">
      <p class="muted" role="alert">
        {to.error?.message}
      </p>
      <button type="button" class="button primary" onClick={to.retry}>
        Try again
      </button>
    </Notice>
  );
}

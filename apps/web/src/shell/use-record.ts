import { useEffect, useState } from 'preact/hooks';
import { type Fetched, fetchJson } from './api.ts';

/** Nothing until the answer for this very address has come. It is asked again when `version` changes. */
export function useRecord<Body>(url: string, version = 0): Fetched<Body> | undefined {
  const [answer, setAnswer] = useState<{ url: string; fetched: Fetched<Body> }>();
  useEffect(() => {
    let isWanted = true;
    void fetchJson<Body>(url).then((fetched) => isWanted && setAnswer({ url, fetched }));
    return () => {
      isWanted = false;
    };
  }, [url, version]);
  return answer?.url === url ? answer.fetched : undefined;
}

/** Handing text to another device or person. */

import { Check, Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../messages/say.ts";
import "./sharing.css";

export function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => isDark ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("lobby.qr")}>
      <path d={squares} shape-rendering="crispEdges" />
    </svg>
  );
}

export function CopyBox({ label, action, text }: { label: string; action: string; text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null), [copied, setCopied] = useState<string | null>(null);
  const copy = async (button: HTMLElement) => {
    box.current!.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard interface, but the old way still works there.
      if (!document.execCommand("copy")) return;
      setCopied(text);
    }
    button.focus();
  };
  return (
    <div class="copy-box">
      <textarea ref={box} readOnly aria-label={label} rows={Math.max(3, text.split("\n").length)} value={text} />
      <button type="button" class="button primary" onClick={(event) => copy(event.currentTarget)}>
        {copied === text ? <Check /> : <Copy />}
        <span aria-live="polite">{copied === text ? t("button.copied") : action}</span>
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          onClick={() => navigator.share({ text }).catch(() => {})}
        >
          <Share2 />
          {t("button.share")}
        </button>
      )}
    </div>
  );
}

import type { VNode } from 'preact';

/** Something quoted, a call or a block with its braces, or a keyword that is not also an everyday word. */
const CODE =
  /(“[^”]*”|«[^»]*»|„[^“]*“|(?:else )?(?:(?:repeat|while|if) |!?[\p{L}\d_]+)\([^\s]*\)(?: \{.*\})?|\} else \{)/u;

/** A sentence whose pieces of Karel stay as they are when the browser translates the page. */
export function Prose({ text }: { text: string }): VNode {
  return (
    <span>
      {text.split(CODE).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} translate={false}>
            {piece}
          </span>
        ),
      )}
    </span>
  );
}

/** The element stays when it is empty, so that a screen reader announces a warning that comes later. */
export const Warnings = ({ texts }: { texts: (string | false | undefined)[] }) => (
  <div class="stack warnings" aria-live="polite">
    {texts.filter(Boolean).map((text, index) => (
      <p key={index} class="warning">
        {text}
      </p>
    ))}
  </div>
);
